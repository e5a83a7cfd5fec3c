"""Which near names are slips, and which could be other real names."""

import pytest

from tfdoctor import spelling


def pairs(text):
    return [tuple(each.split(":")) for each in text.split()]


SLIPS = """
    enviroment:environment instnace_type:instance_type instanceType:instance_type instance-type:instance_type
    regoin:region bukcet:bucket descripton:description vcp_id:vpc_id subnet_di:subnet_id role_aarn:role_arn
    db_nam:db_name nmae:name tgas:tags availabilty_zone:availability_zone retension_days:retention_days
    s3_bukcet:s3_bucket ipv4_cdir:ipv4_cidr egres_rules:egress_rules instancetyp:instance_type lenght:length
    locaton:location subnett:subnet encyrpted:encrypted privte_subnet:private_subnet envrionmnet:environment
    resouce_group_name:resource_group_name nstance_type:instance_type dependson:depends_on zookeper:zookeeper
"""
REWORDED = "subnet_id:subnet_ids policy:policies enable_logging:logging_enabled retries:retry name_bucket:bucket_name"
OTHER_NAMES = """
    unencrypted:encrypted encrypted:unencrypted nonprod_id:prod_id no_proxy:proxy proxy:no_proxy insecure:secure
    deregister:register disallow:allow asymmetric_key:symmetric_key un_encrypted:encrypted unecrypted:encrypted
    unmunged:munged egress_cidr:ingress_cidr external_lb:internal_lb exernal_lb:internal_lb min_size:max_size
    minsize:maxsize src_port:dst_port import_path:export_path urldecode:urlencode eastus:westus
    include_tags:exclude_tags ipv6_cidr:ipv4_cidr web1:web2 web:web2 node_1_1:node_11 subnet_a:subnet_b subneta:subnetb
    subnet_b:subnet subnetb:subnet zone1a:zone1b use1_vpc:usw1_vpc ecs_role:eks_role ecsrole:eksrole sqs_arn:sns_arn
    nlb_arn:alb_arn abc_team:abd_team http_port:https_port https_port:http_port ftp_user:sftp_user vpce_id:vpc_id
    mssql_host:mysql_host stg_id:sbx_id stage_bucket:state_bucket leader_host:reader_host batch_window:patch_window
    cart_service:card_service contact_email:contract_email trial_name:trail_name db_root_password:db_read_password
    hub_to_spoke:spoke_to_hub hub_spoke_peering:spoke_hub_peering peer_a_b:peer_b_a zorg_key:zorp_key
"""


@pytest.mark.parametrize(("written", "declared"), pairs(SLIPS))
def test_a_slip_is_certain(written, declared):
    assert spelling.nearest(written, [declared, "other"]) == (declared, True)
    assert spelling.misspelling(declared, [written, "other"]) == (written, True)


@pytest.mark.parametrize(("written", "declared"), pairs(REWORDED))
def test_another_wording_is_found_but_not_certain(written, declared):
    assert spelling.nearest(written, [declared]) == (declared, False)


@pytest.mark.parametrize(("written", "declared"), pairs(OTHER_NAMES))
def test_what_could_be_another_name_is_not_corrected(written, declared):
    assert spelling.nearest(written, [declared]) is None
    assert spelling.contrast(written, declared)


def test_a_word_that_a_neighbour_uses_is_real():
    assert spelling.nearest("zephir_port", ["zephyr_port"])
    assert spelling.nearest("zephir_port", ["zephyr_port", "zephir_host"]) is None


@pytest.mark.parametrize(
    ("written", "declared"),
    pairs("public:private blue:green reader:writer dev:prod web:web_public orders_queue:billing_queue id:ids"),
)
def test_names_far_apart_can_contrast(written, declared):
    assert spelling.contrast(written, declared)


@pytest.mark.parametrize(
    ("written", "declared"), pairs("main:this name:bucket_name web:web_app vpc_cidr:cidr cidr_block:cidr primary:main")
)
def test_names_that_do_not_contrast_may_be_a_rename(written, declared):
    assert not spelling.contrast(written, declared)


def test_a_sign_is_no_separator():
    assert spelling.same_letters("Pay-Per-Request", "PAY_PER_REQUEST")
    assert not spelling.same_letters("-1", "1")


def test_a_stray_character_is_found_but_not_certain():
    assert spelling.nearest("gateway", ["gateway“"]) == spelling.NearName("gateway“", slip=False)


@pytest.mark.parametrize(
    ("short", "long", "expected"),
    [
        ("deletion_protect", "deletion_protection", True),
        ("env", "environment", True),
        ("versioning", "versioning_enabled", True),
        ("data", "database", False),
        ("name", "bucket_name", False),
        ("proxy", "disable_proxy", False),
        ("port_808", "port_80801", False),
    ],
)
def test_a_shortened_name(short, long, expected):
    assert spelling.is_short_for(short, long) is expected
