"""How often the bot beats "drive at the nearest enemy and fire at will", with equal forces and sides swapped.

python -m benchmarks.bots
"""

from tankery.campaign.catalogue import Catalogue
from tankery.records.state import Victory
from tests import builders
from tests.analysis.charge import bot_wins, mirrored

MATCHES = 1000


def main() -> None:
    panzer, plain = Catalogue().find("Panzer IV H"), builders.model(gun={"ammo": {"AP": 90}})
    matches = {
        "4 Panzer IVs a side, some cover, to the last": mirrored(panzer),
        "4 Panzer IVs a side, some cover, flag": mirrored(panzer, victory=Victory("flag")),
        "4 Panzer IVs a side, bare ground": mirrored(panzer, builders.open_map()),
        "4 tanks with one kind of round, some cover": mirrored(plain),
        "4 tanks with one kind of round, bare ground": mirrored(plain, builders.open_map()),
    }
    for name, state in matches.items():
        print(f"{bot_wins(state, MATCHES):4.0%}  {name}")


if __name__ == "__main__":
    main()
