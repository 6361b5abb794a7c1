import csv
from pathlib import Path

import pytest
import yaml

from tankery.campaign import catalogue
from tankery.campaign.catalogue import Catalogue, built_in
from tankery.records.house import Rules
from tankery.text.names import fold


@pytest.mark.parametrize(
    ("asked", "name"),
    [
        ("t34", "T-34/76"),
        ("KV", "KV-1"),
        ("Panzer IV", "Panzer IV H"),
        ("sherman", "M4 Sherman"),
        ("tiger", "Tiger I"),
        ("konigstiger", "Tiger II"),
        ("puma", "Sd.Kfz. 234/2"),
    ],
)
def test_nicknames(asked, name):
    assert Catalogue().find(asked).name == name


def test_derived_figures():
    model = Catalogue().find("Panzer IV H")  # 38 km/h, 300 PS for 25 t, 210 km
    assert (model.rating(Rules()), model.mobility, model.turns_of_fuel(Rules())) == (4, 12 + 38, 21)


def test_no_data_file_hides_the_vehicle_of_another():
    files = (Path(catalogue.__file__).parent / "data").glob("*.yaml")
    names = [fold(name) for file in files for name in yaml.safe_load(file.read_text("utf-8"))["vehicles"]]
    assert sorted(names) == sorted(fold(model.name) for model in built_in())


def test_the_figures_are_those_of_the_reference_table(shared):
    stock = Catalogue()
    with (shared / "data/vehicles.csv").open(encoding="utf-8") as table:
        rows = list(csv.DictReader(table))
    assert len(rows) == 36
    for row in rows:
        model = stock.find(row["name"])
        assert all(stock.find(alias) is model for alias in row["aliases"].split(";"))
        speed, power, weight = (float(row[key]) for key in ("road_speed_kmh", "engine_power", "weight_t"))
        assert (model.crew, model.speed_kmh, model.range_km) == (
            int(row["crew"]),
            speed,
            float(row["road_range_km"]),
        )
        assert model.mobility == int(power / weight + speed + 0.5)
        for side in ("front", "side", "rear", "top"):
            assert model.armour.on(side) == float(row[f"hull_{side}_mm"])
        rounds = [float(row[key]) for key in ("ap_pen_mm", "subcal_pen_mm", "heat_pen_mm") if row[key]]
        assert list(model.gun.ammo.values() if model.gun else ()) == rounds
        assert len(model.estimates) == row["recalled"].count("_mm")
