"""The quest's text, shared by the screens and the plain mode."""

from collections import Counter

from termbreak.quest import events
from termbreak.quest.actions import AILMENTS, Action, Status
from termbreak.quest.battle import Battle
from termbreak.quest.enemies import Enemy
from termbreak.quest.entity import GUARD_CUT, Entity
from termbreak.quest.gate import advantages, hurt
from termbreak.quest.heroes import LEVELS, Player
from termbreak.quest.rating import STARS, FightReport, Rating
from termbreak.quest.state import NEEDLESS_POINTS, GateProgress, QuestState, Reward

PROLOGUE = (
    "A dragon has settled on the Ashen Peaks, and Javanest lies under its spell. "
    "Three monsters carry the keys to its stair. Take them, and climb."
)
VICTORY = (
    "The dragon's fire gutters and goes out. Down the mountain the ash turns to rain, "
    "and one by one the bells of Javanest remember how to ring. The land is free."
)
DEFEAT = (
    "Your road ends in the {place}. Javanest waits a little longer, "
    "and in some village a child picks up a stick and calls it a sword."
)
ARRIVALS = {
    "Goblin": "The trees stop whispering. Something in the ferns giggles.",
    "Skeleton": "A heap of bones stands to attention, and finds its club.",
    "Vampire": "The table is laid for one. You are not the guest.",
    "Dragon": "Three keys turn. What you took for the summit opens an eye.",
}
KEYS = {"goblin": "Moss Key", "skeleton": "Bone Key", "vampire": "Blood Key"}
KEY_HELD = f"Another win here costs {NEEDLESS_POINTS} points, and helps your enemies more than you."
RULES = (
    "You act, then the enemy does what it announced.",
    "Light Attack is free and gains mana; all else spends it.",
    "Heavy Attack also spoils a Heal that the enemy has readied.",
    f"Defend cuts the next strike by {GUARD_CUT}% and stops its effect.",
    "Heal also cures poison and burns.",
    "In a long fight the enemy's fury raises its damage.",
    "A win pays experience, a boon, and half the time a key.",
    "Each win also makes every enemy a little stronger.",
    "A beaten monster comes back with a twist.",
    "Your score counts the average speed and health of your wins.",
    f"Beating a monster whose key you hold costs {NEEDLESS_POINTS} points,",
    "and strengthens the enemies twice as much.",
    "You rest fully between fights. Death ends the run.",
)
_MARKINGS = {
    Status.GUARD: "{who} {raise_} a guard.",
    Status.INVISIBLE: "You melt into the shadows.",
    Status.POISED: "Your next hit will be critical.",
    Status.STUNNED: "{who} is stunned.",
    Status.POISON: "You are poisoned.",
    Status.BURN: "You are on fire.",
    Status.FURY: "{who} flies into a fury.",
}


def tell(event: events.QuestEvent) -> str:
    you = isinstance(event.who, Player)
    who = "You" if you else event.who.name

    def verb(stem: str) -> str:
        return stem if you else f"{stem}s"

    match event:
        case events.Struck():
            return _blow(event)
        case events.Dodged(by=by, action=action):
            return f"{who} {verb('dodge')} the {by.label(action)}."
        case events.HurtByThorns(damage=damage):
            return f"Thorns prick {who} for {damage}."
        case events.HurtByAilment(ailment=ailment, damage=damage):
            return f"The {ailment.value} costs you {damage} HP."
        case events.Healed(amount=amount):
            return f"{who} {verb('recover')} {amount} HP."
        case events.StatusGained(status=status):
            return _MARKINGS[status].format(who=who, raise_=verb("raise"))
        case events.Cured(ailment=ailment):
            return f"The {ailment.value} is cured."
        case events.ManaLost(mana=mana):
            return f"You lose {mana} mana."
        case events.TurnSkipped():
            return f"{who} loses its turn."
        case events.HealInterrupted():
            return f"You spoil {who}'s Heal."
        case events.TwistShown(text=text):
            return f"{who} {text}."
    return f"{who} {verb('fall')}."


def _blow(blow: events.Struck) -> str:
    notes = ["critical"] * blow.critical + ["guarded"] * blow.guarded
    notes += [f"{blow.absorbed} shielded"] * bool(blow.absorbed)
    owner = "Your" if isinstance(blow.by, Player) else f"{blow.by.name}'s"
    move = {Action.LIGHT: blow.by.weapon.name, Action.HEAVY: "heavy blow"}.get(
        blow.action, blow.by.special_name
    )
    return f"{owner} {move}: {blow.damage} damage{''.join(f', {note}' for note in notes)}."


def effect(who: Entity, action: Action, foe: Entity | None = None) -> str:
    """What an action would do, as a rule or to `foe` just now, in a few words."""
    if action is Action.DEFEND:
        return f"blocks {GUARD_CUT}% of a hit"
    if action is Action.HEAL:
        return f"restores {who.healing} HP"
    low, high = who.damage_to(foe, action) if foe else who.damage(action)
    parts = [f"{low}-{high} damage"] * bool(high)
    if parts and isinstance(foe, Enemy) and Status.INVISIBLE in foe.statuses:
        parts = ["will miss"]
    return ", ".join(parts + [who.special_effect] * (action is Action.SPECIAL))


def intent(battle: Battle) -> str:
    enemy = battle.enemy
    if Status.STUNNED in enemy.statuses:
        return f"{enemy.name} is stunned and will lose its turn"
    outcome = effect(enemy, battle.intent, battle.hero)
    if battle.intent is Action.HEAL:
        outcome += ", unless a Heavy Attack spoils it"
    return f"{enemy.name} readies {enemy.label(battle.intent)}: {outcome}"


def mark(status: Status, number: int) -> str:
    if status is Status.FURY:
        return f"fury +{number}%"
    counted = status is Status.SHIELD or status in AILMENTS or number > 1
    return f"{status.value} {number}" if counted else status.value


def reward_lines(quest_state: QuestState, reward: Reward) -> list[str]:
    key, hero = KEYS[reward.monster], quest_state.hero
    if reward.key:
        found = f"It drops the {key}!"
    elif reward.monster in quest_state.keys:
        found = f"You already hold the {key}."
    else:
        found = f"No {key} this time."
    gained = f"You gain {quest_state.enemy(reward.monster).experience} experience"
    return [found, f"{gained} and reach level {hero.level}." if reward.levelled else f"{gained}."]


def twist(enemy: Enemy) -> list[str]:
    """A line about its twist, if it has one."""
    return [f"{enemy.title}: {enemy.twist.text}."] if enemy.twist else []


def marks(report: FightReport) -> tuple[str, str]:
    """The two marks of a win, each with its reason."""
    turns = f"{report.turns} turn{'s' * (report.turns != 1)}"
    return (
        f"speed {report.rating.speed} ({turns}, par {report.par})",
        f"health {report.rating.health} (lost {report.wounds}% of full HP)",
    )


def stars(rating: Rating) -> str:
    return f"{rating.stars} of {len(STARS)} stars"


def needless(quest_state: QuestState, reward: Reward) -> list[str]:
    """A line about the cost of this win, if the key was already held."""
    held = reward.monster in quest_state.keys and not reward.key
    return [f"A needless win is not rated, and costs {NEEDLESS_POINTS} points."] * held


def needless_wins(quest_state: QuestState) -> list[str]:
    """A line about the total cost of needless wins, if there were any."""
    count = quest_state.needless
    wins = f"{count} needless win{'s' * (count != 1)}"
    return [f"Speed is cut by {NEEDLESS_POINTS * count} for {wins}."] * bool(count)


def strength(hero: Player) -> str:
    goal = f" of {LEVELS[hero.level]}" if hero.level < len(LEVELS) else ""
    power = f"{hero.max_hp} HP, {hero.max_mana} mana, {effect(hero, Action.LIGHT)}"
    return f"{power}, {hero.experience}{goal} experience"


def boons(hero: Player) -> str:
    counts = Counter(boon.label for boon in hero.boons)
    held = [label + (f" x{count}" if count > 1 else "") for label, count in counts.items()]
    return ", ".join(held) or "No boons yet"


def gate_result(gate: GateProgress) -> str:
    """A line about the result of a gate. Each wound to its boss wins one advantage."""
    won = [advantage.label for advantage in advantages(gate.broken)]
    wounds = ("no wound", "one wound", "two wounds", "three wounds")[len(won)]
    gain = f" You gain {', '.join(won)}." if won else ""
    cost = f" It cost you {hurt(gate.blows)}% of your HP." if gate.blows else ""
    return f"You dealt the {gate.enemy.capitalize()} {wounds}.{gain}{cost}"


def summary(quest_state: QuestState) -> str:
    hero = quest_state.hero
    keys, turns = len(quest_state.keys), quest_state.turns
    return f"{hero.name}, level {hero.level}, {keys} of 3 keys, turn {turns}"


def ending(quest_state: QuestState) -> str:
    assert quest_state.battle
    return VICTORY if quest_state.won else DEFEAT.format(place=quest_state.battle.enemy.place)
