"""Tiny seeded training runs."""

import zlib
from random import Random

import numpy as np
import pytest

from ludo_core import LudoError
from ludo_core.engine.kernel import ALL_HOME
from ludo_core.engine.network import blank_weights, read_weights, shipped_weights
from ludo_core.engine.network_kind import NetworkKind
from ludo_core.game.rules import OPTIONS
from ludo_core.tools.training import trainer
from ludo_core.tools.training.curriculum import opening
from ludo_core.tools.training.gradient import adam_step, gradients
from ludo_core.tools.training.trainer import Trainer

STEPS = 6
PAIR, FOUR_SEATS, TEAMS = NetworkKind.PAIR, NetworkKind.FOUR_SEATS, NetworkKind.TEAMS


class Killed(Exception):
    pass


@pytest.fixture(autouse=True)
def tiny(monkeypatch):
    pace = trainer.Pace(played=256, batch=256, least_memory=256, peak_rate=1e-3)
    paces = {"FROM_NOTHING": pace, "FROM_BASE": pace, "LONG_GAMES": pace._replace(decay=0.1)}
    sizes = paces | {"MEMORY": 3_000, "CHECKPOINT_STEPS": 4}
    for name, value in sizes.items():
        monkeypatch.setattr(trainer, name, value)
    monkeypatch.setattr(np, "savez_compressed", np.savez)  # which the command's test leaves alone


def trained(kind, seed, folder, report=lambda *_: None):
    path = Trainer(kind, STEPS, seed, folder).run(report)
    return b"".join(array.tobytes() for array in read_weights(path, kind))


@pytest.mark.parametrize("kind", [PAIR, FOUR_SEATS, TEAMS])
def test_a_killed_run_resumes_from_its_checkpoint_and_ends_with_the_same_weights(kind, tmp_path):
    def die_on_the_fifth_step(step, _miss):
        if step == 5:
            raise Killed

    with pytest.raises(Killed):
        trained(kind, 1, tmp_path / "killed", die_on_the_fifth_step)
    steps = []
    resumed = trained(kind, 1, tmp_path / "killed", lambda step, _miss: steps.append(step))
    assert steps == [5, 6]
    assert resumed == trained(kind, 1, tmp_path / "whole")


def test_another_seed_gives_other_weights(tmp_path):
    assert trained(PAIR, 1, tmp_path / "1") != trained(PAIR, 2, tmp_path / "2")


def test_a_finished_checkpoint_gives_back_lost_weights(tmp_path):
    weights = trained(PAIR, 1, tmp_path)
    (tmp_path / "pair.npz").unlink()
    assert trained(PAIR, 1, tmp_path) == weights


def test_another_runs_checkpoint_is_refused(tmp_path):
    trained(PAIR, 1, tmp_path)
    with pytest.raises(LudoError, match="from a run of 6 steps with seed 1"):
        Trainer(PAIR, STEPS, 2, tmp_path)


@pytest.mark.parametrize("kind", [PAIR, FOUR_SEATS, TEAMS])
def test_following_the_gradient_learns_a_batch(kind, tmp_path):
    run = Trainer(kind, 1, 1, tmp_path)
    run.run(lambda *_: None)
    samples = run.samples[:200]
    targets = np.zeros((len(samples), 4), np.float32)
    for sample, target in zip(samples, targets, strict=True):
        # A made-up truth: a mover with a token in the yard loses to the next seat, else it wins.
        turn = sample[8]
        seats = [seat % 4 for seat in range(turn, turn + 4) if sample[seat % 4] != ALL_HOME]
        winner = seats[int(sample[turn] & 0xFF == 0)]
        target[[winner, winner ^ 2] if kind is TEAMS else winner] = 1
    slope, mean, power = (blank_weights(kind) for _ in range(3))
    misses = []
    for _ in range(60):
        misses.append(gradients(run.network, samples, targets, *slope))
        for arrays in zip(run.weights, slope, mean, power, strict=True):
            adam_step(*(array.ravel() for array in arrays), 3e-4, 0.0)
    assert misses[-1] < misses[0] / 10


def test_a_further_network_begins_as_its_base(tmp_path):
    embedding, dense = Trainer(TEAMS, STEPS, 1, tmp_path).weights
    rows, base_dense = shipped_weights(FOUR_SEATS)
    assert np.array_equal(embedding[: len(rows)], rows) and np.array_equal(dense, base_dense)


@pytest.mark.parametrize("kind", NetworkKind)
def test_self_play_meets_every_value_of_every_option_that_a_network_answers_for(kind):
    starts = [opening(kind, Random(seed)) for seed in range(800)]
    assert {NetworkKind.of(start.rules, start.colours) for start in starts} == {kind}
    players = {2} if kind.seats == 2 else {4} if kind is TEAMS else {2, 3, 4}
    assert {len(start.colours) for start in starts} == players
    first = starts[0]
    for option in OPTIONS.keys() - {"start_out"}:  # which changes nothing once a game has begun
        changed = {value: first.rules.changed(**{option: value}) for value in OPTIONS[option]}
        own = {v for v, rules in changed.items() if NetworkKind.of(rules, first.colours) is kind}
        assert {getattr(start.rules, option) for start in starts} >= own


@pytest.mark.parametrize(("kind", "checksum"), [(PAIR, 483674148), (FOUR_SEATS, 637363079)])
def test_the_base_networks_still_train_on_the_games_that_made_them(kind, checksum):
    starts = [opening(kind, Random(seed)) for seed in range(400)]
    assert zlib.crc32(str([f"{s.rules.key} {s}" for s in starts]).encode()) == checksum
