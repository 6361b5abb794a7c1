"""Names for default crew: easy to type, and none of them a word that an order might use."""

import zlib
from collections.abc import Iterable, Iterator

from tankery.text.names import fold

_GIVEN = """
Adele Agnes Aiko Ailsa Akira Alba Aldo Alma Amara Anders Anika Anouk Anton Arjun Arvid Astrid Aurel Ayame
Basil Beatrix Benno Berit Bertil Bianca Birgit Blanka Bodil Boris Bridget Bronwen Camille Carmen Casimir
Cecily Celia Chiara Chiyo Clara Clovis Colette Conrad Cosima Cyril Dagmar Dagny Dalia Danuta Dario Delphine
Dermot Dilys Dmitri Dolores Dorian Dunja Edda Edith Edmund Eileen Einar Elke Elodie Elspeth Emeka Emil Enzo
Erwin Esme Esther Eszter Etienne Evelyn Fabian Farida Fatima Felix Fenna Fergus Fiona Florian Freya Frida
Fumiko Gaspar Gemma Gerda Gideon Gisela Goran Greta Gudrun Gustav Gwen Halima Hamish Harriet Haruka Hedda
Heidi Helmi Henrik Hilda Hiroshi Hugo Ilona Ilse Imogen Imre Ines Ingrid Irena Isolde Ivo Izumi Jacinta
Janos Jasper Joanna Jolanta Jonas Jorge Josef Judith Jules Junko Kaisa Kamal Karin Katya Keiko Kenji Kiran
Kirsten Klaus Kofi Ksenia Lasse Laszlo Leila Leonie Liesel Linnea Livia Lorcan Lorna Lucia Ludmila Lukas
Lydia Mabel Maeve Magda Malik Marek Margot Marisol Matteo Maud Meera Merete Midori Milos Miriam Moira Morag
Muriel Nadia Naomi Natsuki Nerys Niamh Nikolai Nils Noemi Noriko Nuala Odette Oksana Olaf Olga Omar Orla
Oskar Ottilie Otto Paloma Paolo Pavel Petra Philippa Phoebe Pilar Piotr Priya Quentin Rafael Ragna Ramona
Rashid Regina Reiko Renate Rhoda Roald Rosalind Rufus Ruth Sabine Sakura Samira Sanjay Saskia Selma Sergei
Shirin Signe Sigrid Silvia Simone Sinead Solveig Sonja Stefan Sunita Suzume Svea Sven Sybil Tadeusz Takumi
Tamara Tariq Tekla Teresa Thea Tibor Tilda Tobias Tomoko Torsten Tuuli Ulla Ulrich Umeko Ursula Valentin
Vanya Vera Vesna Vikram Vilma Viola Vivian Wanda Wendel Wilma Winifred Xavier Ximena Yannick Yasmin Yelena
Ylva Yoshiko Yuki Yusuf Yvette Zainab Zdenka Zelda Zofia Zoltan Zora
"""
_FAMILY = """
Abara Alvarez Bakker Bianchi Brandt Castell Costa Dahl Devlin Dubois Eklund Esposito Farrell Fujita Gallo
Grieg Haddad Halonen Horvat Ibarra Ishida Jansen Jovanic Kaplan Kovacs Larsen Lindqvist Maguire Moreau
Nakano Novak Okafor Olsson Pereira Petrov Quiroga Rahman Rossi Sato Sokolov Tanaka Thorsen Ueda Urbano
Varga Vogel Walsh Weiss Yamada Yilmaz Zeller Zielinski
"""


class NameBook:
    """Each id has its own first choice, so that adding a unit seldom renames anybody else."""

    def __init__(self, taken: Iterable[str]) -> None:
        taken = list(taken)
        self.taken = {fold(word) for name in taken for word in (name, *name.split())}
        # The order reader forgives one typo, so a name one letter off another is no use either.
        near = {slip for name in self.taken if 4 <= len(name) <= 12 for slip in _slips(name)}
        self.given = _GIVEN.split()
        self.free = {name for name in self.given if near.isdisjoint(_slips(name.lower()))}
        self.family = _FAMILY.split()

    def name_for(self, person_id: str) -> str:
        name = next(
            name for name in self._choices(zlib.crc32(person_id.encode())) if name.lower() not in self.taken
        )
        self.taken.add(name.lower())
        return name

    def _choices(self, number: int) -> Iterator[str]:
        given, family = self.given, self.family
        for step in range(12):
            if (name := given[(number + step * 37) % len(given)]) in self.free:
                yield name
        pairs = len(given) * len(family)
        for step in range(40):
            last, first = divmod((number + step * 7919) % pairs, len(given))
            yield f"{given[first]} {family[last]}"
        while True:
            number += 1
            yield f"{given[number % len(given)]} {family[number % len(family)]} {number % 100_000}"


def _slips(name: str) -> set[str]:
    return {name, *(name[:index] + name[index + 1 :] for index in range(len(name)))}
