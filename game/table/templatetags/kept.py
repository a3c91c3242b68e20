"""`{% translate %}`, remembering each fixed sentence: looking them up was an eighth of a page."""

from django import template
from django.template.base import Node, Parser, Token
from django.templatetags.i18n import do_translate
from django.utils.translation import get_language

register = template.Library()


class KeptTranslation(Node):
    def __init__(self, translation: Node) -> None:
        self.translation = translation
        self.by_language: dict[str | None, str] = {}

    def render(self, context: template.Context) -> str:
        language = get_language()
        if language not in self.by_language:
            self.by_language[language] = self.translation.render(context)
        return self.by_language[language]


@register.tag
def translate(parser: Parser, token: Token) -> Node:
    node = do_translate(parser, token)
    _tag, sentence, *options = token.split_contents()
    fixed = sentence[0] == sentence[-1] and sentence[0] in "'\"" and not options
    return KeptTranslation(node) if fixed else node
