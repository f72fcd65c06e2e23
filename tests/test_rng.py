from termbreak.rng import Rng


def test_the_sequence_is_splitmix64():
    rng = Rng(0)
    assert [rng.next(), rng.next()] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_between_includes_both_ends_and_shuffled_loses_nothing():
    rng = Rng(-1)
    assert {rng.between(2, 4) for _ in range(50)} == {2, 3, 4}
    shuffled = rng.shuffled(range(20))
    assert shuffled != sorted(shuffled) == list(range(20))
