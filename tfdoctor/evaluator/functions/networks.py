"""Functions of address ranges."""

import ipaddress
import re

from tfdoctor.evaluator.functions.definitions import CallError, CannotTellError, integer, plain
from tfdoctor.evaluator.values.value import Number

Network = ipaddress.IPv4Network | ipaddress.IPv6Network


def _network(prefix: str) -> Network:
    if re.search(r"(?<![\da-fA-F])0\d|:.*\.|%", prefix):
        raise CannotTellError  # Go takes leading zeros, and has its own view of IPv4 inside IPv6.
    if not re.fullmatch(r"[^/]+/[0-9]+", prefix):
        raise CallError("invalid CIDR expression: an address and a prefix length, as in 10.0.0.0/16, are required")
    try:
        return ipaddress.ip_network(prefix, strict=False)
    except ValueError:
        raise CallError("invalid CIDR expression: invalid CIDR address") from None


def _address(network: Network, value: int) -> str:
    address = type(network.network_address)(value)
    if isinstance(address, ipaddress.IPv6Address) and address.ipv4_mapped:
        raise CannotTellError  # Go takes it for the IPv4 address.
    return str(address)


def _subnet(network: Network, start: int, length: int) -> str:
    return f"{_address(network, start)}/{length}"


def _extended(network: Network, newbits: Number, position: int) -> int:
    length = network.prefixlen + integer(newbits, position)
    if newbits < 0 or newbits > 32:
        raise CannotTellError
    if length > network.max_prefixlen:
        raise CallError(f"insufficient address space to extend prefix of {network.prefixlen} by {newbits}", position)
    return length


@plain("cidrsubnet")
def _cidrsubnet(prefix: str, newbits: Number, netnum: Number) -> str:
    network = _network(prefix)
    length, number = _extended(network, newbits, 1), integer(netnum, 2)
    if number < 0:
        raise CannotTellError
    if number >= 2**newbits:
        raise CallError(f"prefix extension of {newbits} does not accommodate a subnet numbered {number}", 2)
    return _subnet(network, int(network.network_address) + (number << network.max_prefixlen - length), length)


@plain("cidrsubnets")
def _cidrsubnets(prefix: str, *extensions: Number) -> list[str]:
    network, subnets = _network(prefix), []
    free = int(network.network_address)
    if free == 0:
        raise CannotTellError
    for position, newbits in enumerate(extensions, 1):
        length = _extended(network, newbits, position)
        if newbits == 0:
            raise CallError("must extend prefix by at least one bit", position)
        size = 1 << network.max_prefixlen - length
        start = -(-free // size) * size
        free = start + size
        if free - 1 > int(network.broadcast_address):
            raise CallError(f"not enough remaining address space for a subnet with a prefix of {length} bits", position)
        subnets.append(_subnet(network, start, length))
    return subnets


@plain("cidrhost")
def _cidrhost(prefix: str, hostnum: Number) -> str:
    network, number = _network(prefix), integer(hostnum, 1)
    if not -network.num_addresses <= number < network.num_addresses:
        raise CallError(f"prefix of {network.prefixlen} does not accommodate a host numbered {number}", 1)
    return _address(network, int(network[number]))


@plain("cidrnetmask")
def _cidrnetmask(prefix: str) -> str:
    network = _network(prefix)
    if network.version != 4:
        raise CannotTellError
    return str(network.netmask)
