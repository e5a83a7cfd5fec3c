"""Short forms of Terragrunt's blocks and of values."""

HIDDEN = "<hidden>"


def block(header, *lines):
    return "\n".join([f"{header} {{", *lines, "}", ""])


def include(*lines, name="root"):
    return block(f'include "{name}"', f'path = find_in_parent_folders("{name}.hcl")', *lines)


def dependency(*lines, label="net", path="../net"):
    return block(f'dependency "{label}"', f'config_path = "{path}"', *lines)


def plain(value):
    if isinstance(value.data, dict):
        return {str(key): plain(each) for key, each in value.data.items()}
    if isinstance(value.data, list):
        return [plain(each) for each in value.data]
    return value.data if value.known else HIDDEN


def inputs(unit):
    return {str(name): plain(value) for name, value in unit.inputs.values.items()}


def where(place):
    return f"{place.location.path.name}:{place.location.line}"
