"""A link to hand to another phone, or the way to let other phones in."""

from coach_app.languages import known
from coach_app.services.context import UserContext
from coach_app.services.hosting import everyone
from coach_app.ui.screens.hosting.qr import qr_picture
from coach_app.ui.screens.screen import Block, Button, Group, Invite, Items, Note
from ludo_core.words import ENGLISH, say

ADDRESS = "address"  # "address:IP" picks the one that invitations carry, from any page


def invite_blocks(user: UserContext, address: str, code: str = "", how: str = "") -> list[Block]:
    """`how` says what to do with the short code. A link that no phone can open has no picture."""
    reach = user.access.reach()
    url = reach.url + address
    if (lang := user.learner.settings.language) and known.language(lang) is not ENGLISH:
        url += f"{'&' if '?' in address else '?'}lang={lang}"
    if not reach.obstacle:
        label = say("Scan it with a camera, or open this link")
        return [Invite(url, label, qr_picture(url), code, how), *_addresses(user)]
    here = Invite(url, say("For now, this link works on this computer only"), "", code, how)
    return [Note(reach.obstacle, tone="coach"), Items(reach.steps), here]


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
