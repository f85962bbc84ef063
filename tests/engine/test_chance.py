from collections import Counter
from random import Random

import pytest

from app.engine import Draw, FastChance, KeyedChance

SEED = bytes(range(32))

# Computed with OpenSSL, not with the code under test:
#   key=$( (printf livia | openssl sha256 -binary; printf cato | openssl sha256 -binary) \
#          | openssl sha256 -mac HMAC -macopt hexkey:000102...1f -r | cut -c-64)
#   printf %016x $counter | xxd -r -p | openssl sha256 -mac HMAC -macopt hexkey:$key
DIGESTS = [
    0x1705869170D3BC71EF5A0607DB5669D342A89CEF59CBE191AE75E65E33432574,
    0xD7667392F28341B1DAD1EBAAFF85FA63DE2EF62F6EBAA7D31865C2CAEF35831C,
    0xF7252B59BF0B197499F635D7266C86D39C5389A81D85BC3F282F77408A3AF7F5,
    0x7EEF23941D2241EA1257F38E609D6AAE25A7BA4E4084086C5F33DFF07386855E,
    0x56F87B8C9E1B09F50FFB9B7FB8B76925CE57971E26D7AF5569F9E3105C8BD287,
    0xE621AF421266F2BA385E1201FB3D4C2A4FC430C81F9600771A031A6C0C5A2AF2,
]


def keyed(counter=0):
    return KeyedChance(SEED, ["livia", "cato"], counter)


@pytest.mark.parametrize("bound", [1, 2, 6, 40, 1_000_003, 2**256])
def test_a_draw_is_its_counters_digest_modulo_the_bound(bound):
    chance = keyed()
    assert [chance.below(bound) for _ in DIGESTS] == [digest % bound for digest in DIGESTS]


def test_digests_that_would_favour_low_outcomes_are_passed_over():
    # Only one whole multiple of this bound fits, so every digest from it upward is unfair.
    bound = 2**255 + 1
    fair = [Draw(counter, bound, digest) for counter, digest in enumerate(DIGESTS) if digest < bound]
    assert fair[-1].counter >= len(fair), "the vectors must hold an unfair digest before a fair one"

    chance = keyed()
    for _ in fair:
        chance.below(bound)

    assert chance.draws == fair
    assert chance.counter == fair[-1].counter + 1


def test_a_stored_counter_resumes_the_sequence():
    assert keyed(counter=3).below(2**256) == DIGESTS[3]


@pytest.mark.parametrize(
    "contributions", [[], ["livia"], ["cato", "livia"], ["liviacato"], ["liv", "iacato"]]
)
def test_every_contribution_and_its_place_changes_the_draws(contributions):
    assert KeyedChance(SEED, contributions).below(2**256) != DIGESTS[0]


@pytest.mark.parametrize("make", [keyed, lambda: FastChance(Random(1))], ids=["keyed", "fast"])
def test_a_die_is_fair(make):
    chance = make()
    faces = Counter(chance.below(6) for _ in range(6000))

    assert sorted(faces) == [0, 1, 2, 3, 4, 5]
    chi_squared = sum((count - 1000) ** 2 / 1000 for count in faces.values())
    assert chi_squared < 20.5  # exceeded once in a thousand by a fair die
