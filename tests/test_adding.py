"""What someone who adds a forum or a rule module could leave half done."""

from collections import Counter
from typing import get_args

from tankery.campaign.entries import DeployEntry
from tankery.records.campaign import Engine
from tankery.render.dialects import DIALECTS
from tankery.rules.modules import MODULES


def test_every_engine_has_a_dialect():
    assert set(get_args(Engine)) == set(DIALECTS)


def test_a_module_goes_by_the_name_of_its_folder():
    assert [module.name for module in MODULES.values()] == list(MODULES)


def test_a_key_of_deploy_has_one_owner():
    keys = Counter(DeployEntry.__struct_fields__)
    keys.update(key for module in MODULES.values() for key in module.deploy_fields)
    assert [key for key, owners in keys.items() if owners > 1] == []
