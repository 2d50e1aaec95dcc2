"""A link to hand to another phone, or the way to let other phones in."""

import ipaddress

from coach_app.languages import known
from coach_app.services.context import UserContext
from coach_app.services.hosting import everyone
from coach_app.ui.screens.addresses import link
from coach_app.ui.screens.blocks import Block, Button, Card, Group, Invite, Items, Note
from coach_app.ui.screens.hosting.qr import qr_picture
from ludo_core.words import ENGLISH, say

ADDRESS = "address"  # "address:IP" picks the one that invitations carry, from any page
LET_PHONES_JOIN = say("Let phones join")


def invite_blocks(user: UserContext, address: str, code: str = "", how: str = "") -> list[Block]:
    """`how` says what to do with the short code. A link that no phone can open has no picture."""
    reach = user.access.reach()
    url = reach.url + address
    if (lang := user.learner.settings.language) and known.language(lang) is not ENGLISH:
        url += f"{'&' if '?' in address else '?'}lang={lang}"
    if not reach.obstacle:
        label = say("Scan it with a camera, or open this link")
        return [Invite(url, label, qr_picture(url), code, how), *_addresses(user), *_stop(user)]
    here = Invite(url, say("For now, this link works on this computer only"), "", code, how)
    return [*way_in(user), here]


def way_in(user: UserContext) -> list[Block]:
    """What keeps phones out, if anything does, and how to let them in."""
    reach, adapters = user.access.reach(), everyone.addresses_to_pick(user)
    if not reach.obstacle:
        return []
    if not adapters:
        steps = [Items(reach.steps)] if reach.steps else []
        return [Note(reach.obstacle, tone="coach"), *steps, *_stop(user)]
    address = adapters[0].address
    who = say(
        "If you let phones join, anyone on the same Wi-Fi or network can open it. "
        "They get their own learners, and cannot open yours."
    )
    join = Button(LET_PHONES_JOIN, f"{ADDRESS}:{address}", look="primary")
    return [Note(who, reach.obstacle, "coach"), *_if_public(address), Group([join]), *_stop(user)]


def phones_cards(user: UserContext) -> list[Card]:
    if not everyone.may_let_phones_join(user):
        return []
    title, text = LET_PHONES_JOIN, say("Show a QR code to phones on the same Wi-Fi.")
    if user.access.hosting.phone_urls():
        title, text = say("Phones can join"), say("Show the QR code, or switch it off.")
    page = link("everyone", view="connect")
    return [Card(title, text, page, picture="/web/images/phone.svg")]


def _stop(user: UserContext) -> list[Block]:
    address = user.access.hosting.joined_at
    if not (address and everyone.may_let_phones_join(user)):
        return []
    who = say(
        "Anyone on the same Wi-Fi or network can join, until you switch this off or stop "
        "Ludo Coach. Their learners are kept for next time."
    )
    # Translators: a button that undoes "Let phones join". Phones that have joined are cut off.
    stop = Group([Button(say("Stop letting phones join"), f"{ADDRESS}:")])
    if not user.access.hosting.phone_urls():  # the computer has left that network
        return [stop]
    return [Note(who, tone="soft"), *_if_public(address), stop]


def _if_public(address: str) -> list[Block]:
    warning = say("This computer has a public address, so anyone on the internet may get in too.")
    return [Note(warning, tone="bad")] if ipaddress.ip_address(address).is_global else []


def _addresses(user: UserContext) -> list[Block]:
    adapters, in_use = everyone.addresses_to_pick(user), user.access.reach().url
    buttons = [
        Button(
            one.name, f"{ADDRESS}:{one.address}", one.address, pressed=f"/{one.address}:" in in_use
        )
        for one in adapters
    ]
    said = Note(
        say("If phones cannot open it, choose another of this computer's networks."), tone="soft"
    )
    return [said, Group(buttons)] if len(adapters) > 1 else []
