"""Half the frames under load, at the same speed."""

import os

import pytest

from termbreak import loop
from termbreak.arcade import cores, frame_rate
from termbreak.arcade.cores import CoreTimes, core_times, usable_cores
from termbreak.arcade.frame_rate import FrameRate
from termbreak.arcade.limits import sessions_for
from termbreak.arcade.process.priority import Niceness
from termbreak.display.events import Key
from termbreak.display.theme import Look
from termbreak.screens.play.lead import Lead
from termbreak.session.arcade.messages import Lobby, Person
from tests.arcade.in_process import InProcessArcade
from tests.scripted import Scripted, Spy
from tests.terminal.wire import Wire, per_second, play_over


class Timed(Spy):
    def handle(self, event):
        self.events.append(self.ticks)


class Late(Scripted):
    """Every fifth sleep lasts longer than was asked."""

    def wait(self, timeout):
        return super().wait(timeout + self.by * (self.waits % 5 == 1))


def played(console, each):
    game, missed = Timed(), []
    stack = loop.Stack([game], Look)
    stack.ticks_a_frame = lambda: each
    stack.note_frame = lambda **frame: missed.append(frame["missed"])
    with pytest.raises(SystemExit):
        loop.run(console, stack)
    return game, sum(missed)


def test_at_half_rate_a_game_keeps_its_speed_with_half_the_frames_and_wakings():
    console = Scripted(seconds=1.02)
    game, missed = played(console, each=2)
    assert (game.ticks, len(console.shown), console.waits, missed) == (61, 32, 32, 0)


def test_at_half_rate_each_key_comes_before_the_same_tick():
    keys = [(number * 0.0131, Key("a")) for number in range(1, 70)]
    consoles = [Scripted(*keys, seconds=1.02) for _ in range(2)]
    (full, _), (half, _) = played(consoles[0], each=1), played(consoles[1], each=2)
    assert (half.events, half.ticks, len(consoles[1].shown)) == (full.events, full.ticks, 32)


def test_lateness_that_costs_frames_at_the_full_rate_costs_none_at_half():
    consoles = [Late(seconds=1.02, by=0.02) for _ in range(2)]
    assert played(consoles[0], each=1)[1] == 10
    assert (played(consoles[1], each=2)[1], len(consoles[1].shown)) == (0, 32)


@pytest.mark.parametrize("round_trip", [0.002, 0.15])
def test_a_near_or_far_link_carries_half_rate_at_full_speed(monkeypatch, round_trip):
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setattr(loop.Stack, "ticks_a_frame", lambda _: 2)
    rally = play_over(Wire(round_trip=round_trip), 7, monkeypatch)
    assert per_second(rally.ticks, 4, 7) == pytest.approx(60, abs=1)
    assert per_second(rally.frames, 4, 7) == pytest.approx(30, abs=1)
    assert not rally.interruptions


def test_a_visit_reports_its_missed_frames_and_follows_the_servers_rate(tmp_path):
    arcade = InProcessArcade(tmp_path)
    ann = arcade.visit("ann", "classic")
    for _ in range(30):
        ann.stack.note_frame(missed=1)
    assert ann.presence.frames_missed == 0.5
    arcade.hub.ticks_a_frame = 2
    arcade.run(0.1)
    assert ann.stack.ticks_a_frame() == arcade.visit("ben").stack.ticks_a_frame() == 2


def test_visits_go_far_behind_the_server_only_in_a_crowd(monkeypatch):
    given = []
    monkeypatch.setattr(os, "getpriority", lambda *_: 1)
    monkeypatch.setattr(os, "setpriority", lambda _kind, _pid, niceness: given.append(niceness))
    monkeypatch.setattr(Niceness, "_set_for_session", lambda _: True)
    priority = Niceness()
    for people, each in ((5, 1), (5, 2), (50, 2), (30, 1), (19, 1)):
        priority.follow(Lobby((Person("ann"),) * people, (), 0, False, ticks_a_frame=each))
    assert given == [4, 16, 4]


def changes(crowds, idle_is_known=True):
    """The seconds at which the rate changes on two cores, given the crowd in each second."""
    rate, times, found = FrameRate(), CoreTimes(0, 0), []
    for second, crowd in enumerate(crowds):
        before = rate.ticks_a_frame
        wanted = crowd * (0.027 if before == 1 else 0.019)
        times = CoreTimes(times.idle + round(200 * max(1 - wanted, 0)), times.total + 200)
        missed = [max(1 - 1 / wanted, 0) for _ in range(crowd)]
        rate.look(second, missed, times if idle_is_known else None)
        found += [second] * (rate.ticks_a_frame != before)
    return found


def test_the_rate_halves_under_load_and_comes_back_when_the_load_goes():
    assert changes([30] * 10 + [50] * 100 + [30] * 100) == [11, 114]


@pytest.mark.parametrize("crowd", range(30, 60, 3))
def test_a_steady_crowd_never_changes_the_rate_twice(crowd):
    assert len(changes([crowd] * 600)) <= 1


def test_a_hiccup_changes_nothing():
    assert not changes([30, 30, 90] * 20)


def test_where_idle_time_is_unknown_tries_grow_rare_until_the_crowd_thins():
    found = changes([50] * 1000 + [20] * 10, idle_is_known=False)
    assert found == [2, 7, 9, 29, 31, 111, 113, 433, 435, 1000]


@pytest.mark.parametrize("missed", [[0.9] * (frame_rate.LEAST_CROWD - 1), [0.9] * 4 + [0.0] * 6])
def test_a_few_slow_visits_do_not_slow_the_rest(missed):
    rate = FrameRate()
    for second in range(10):
        rate.look(second, missed, None)
    assert rate.ticks_a_frame == 1


def test_the_default_limit_follows_the_cores_and_a_quota(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {0, 2}, raising=False)
    assert sessions_for(usable_cores(tmp_path)) == 50
    for name, text in {
        "proc/self/cgroup": "0::/a/b\n",
        "sys/fs/cgroup/a/cpu.max": "50000 100000\n",
        "sys/fs/cgroup/a/b/cpu.max": "max 100000\n",
        "proc/stat": "".join(f"cpu{n} 1 1 1 10 2 0 0 5 9 9\n" for n in ("", 0, 1, 2)),
    }.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    assert [sessions_for(it) for it in (usable_cores(tmp_path), 0.01, 64)] == [12, 1, 100]
    assert core_times(tmp_path) == cores.CoreTimes(24, 40)


def test_a_large_crowd_on_full_cores_is_slowed_though_no_visit_misses_a_frame():
    rates = {crowd: FrameRate() for crowd in (30, 40)}
    for second in range(5):
        for crowd, rate in rates.items():
            rate.look(second, [0.0] * crowd, CoreTimes(idle=5 * second, total=200 * second))
    assert [rate.ticks_a_frame for rate in rates.values()] == [1, 2]


@pytest.mark.parametrize(("round_trip", "ticks"), [(0.05, 0), (0.1, 6)])
def test_in_a_crowd_only_a_long_link_is_made_up_for(round_trip, ticks):
    lead = Lead()
    assert [lead.follow(round_trip, crowded=True) for _ in range(100)][-1] == ticks
