import pytest

from tfdoctor.address import Address, ProviderAddress


@pytest.mark.parametrize(
    ("text", "module_path", "calls", "header"),
    [
        ("aws_vpc.main[0] (destroy)", "", (), "resource aws_vpc main"),
        ("aws_vpc.main.0", "", (), "resource aws_vpc main"),
        ('module.a["x.y] \\"z"].data.http.b', 'module.a["x.y] \\"z"]', ("a",), "data http b"),
        ("module.a[***].module.b[0]", "module.a[***].module.b[0]", ("a", "b"), "module b"),
        ("module.module.var.size (expand)", "module.module", ("module",), "variable size"),
        ('module.a.provider["registry.opentofu.org/acme/dns"].east', "module.a", ("a",), "provider dns"),
        ("provider.aws.east", "", (), "provider aws"),
        ("module", "", (), ""),
        ("", "", (), ""),
    ],
)
def test_an_address_gives_its_module_and_its_block(text, module_path, calls, header):
    address = Address.parse(text)
    assert (address.module_path, address.calls, " ".join(address.header)) == (module_path, calls, header)


def test_a_provider_is_named_by_its_type_and_alias():
    address = Address.parse('provider["example.com/Acme/dns"].east')
    assert address.names == ("provider", "dns", "east")


@pytest.mark.parametrize(
    ("text", "expected"), [("aws", (None, "hashicorp/aws")), ("example.com/Acme/dns", ("example.com", "acme/dns"))]
)
def test_a_provider_address_may_leave_out_host_and_namespace(text, expected):
    address = ProviderAddress.parse(text)
    assert (address.host, address.source) == expected


def test_only_a_resource_type_makes_a_managed_resource():
    texts = ("aws_vpc.a.id", "each.value", "data.aws_ami.a", "local.my_name", "module.a")
    assert [Address.parse(text).is_managed_resource for text in texts] == [True, False, False, False, False]
