"""A link to hand to another phone, or the way to let other phones in."""

from coach_app.services.context import UserContext
from coach_app.ui.screens.qr import qr_picture
from coach_app.ui.screens.screen import Block, Invite, Items, Note


def invite_blocks(user: UserContext, address: str, code: str = "", how: str = "") -> list[Block]:
    """`how` says what to do with the short code. A link that no phone can open has no picture."""
    reach = user.visitor.reach()
    url = reach.url + address
    if not reach.obstacle:
        return [Invite(url, "Scan it with a camera, or open this link", qr_picture(url), code, how)]
    here = Invite(url, "For now, this link works on this computer only", "", code, how)
    return [Note(reach.obstacle, tone="coach"), Items(reach.steps), here]
