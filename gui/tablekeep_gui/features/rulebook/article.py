"""One rule as the Rules dock shows it. All text is escaped, a house ruleset's included."""

from html import escape

from tablekeep_gui.shell.audience import PLAYERS_MENUS
from tablekeep_gui.ui import theme
from tablekeep_gui.ui.controls import unmarked
from tablekeep_rules.host.rulebook.options import OPTIONS
from tablekeep_rules.host.rulebook.summaries import STANDINGS, Passage, Standing, Summary
from tablekeep_rules.ruleset.model import Ruleset
from tablekeep_rules.wording import listed


def _quiet(words: str) -> str:
    return f'<span style="color: {theme.colours().muted}">{escape(words)}</span>'


def _badge(standing: Standing) -> str:
    colours = theme.colours()
    colour = {"Book": colours.good, "Site": colours.accent_text, "Ours": colours.warning}[standing]
    style = f"color: {colour}; font-size: {theme.px(11)}px"
    return f'<b style="{style}" title="{escape(STANDINGS[standing])}">{standing}</b>'


def _part(part: Passage, ruleset: Ruleset) -> str:
    words = escape(part.text)
    if part.option:
        option = OPTIONS[part.option]
        setting = escape(f"{option.title}: {option.shown(ruleset)}")
        words += f' <a href="house-rules">{setting}</a>'
    return f"{words}&nbsp; {_badge(part.standing(ruleset))}"


def _where(rule: Summary, for_player: bool) -> str:
    where = rule.where
    for usual, theirs in PLAYERS_MENUS.items() if for_player else ():
        where = where.replace(f"{usual} >", f"{unmarked(theirs)} >")
    return where


def article(rule: Summary, ruleset: Ruleset, for_player: bool = False) -> str:
    under = rule.shown_under(ruleset)
    title = f'<b style="font-size: {theme.px(15)}px">{escape(rule.title)}</b>'
    head = f"{title}&nbsp; {_quiet(rule.id)}"
    if under is not ruleset:
        absent = f"Not a rule of {ruleset.title}. In {under.title}:"
        head += f"<br>{_quiet(absent)}"
    body = [
        head,
        *(_part(part, under) for part in rule.parts_in(under)),
        f"<i>{escape(rule.example)}</i>" if rule.example else "",
        f"<b>In the window:</b> {escape(_where(rule, for_player))}",
    ]
    foot = [f"{_badge(name)} {_quiet(STANDINGS[name])}" for name in rule.standings(under)]
    foot.append(_quiet(f"A rule of {listed([one.title for one in rule.rulesets])}."))
    paragraphs = "".join(f'<p style="margin: 0 0 6px 0">{one}</p>' for one in body if one)
    return f'{paragraphs}<p style="font-size: {theme.px(11)}px">{"<br>".join(foot)}</p>'
