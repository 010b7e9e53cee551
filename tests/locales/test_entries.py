"""Messages that are parsed one by one read just as they do when whole files are."""

import re

import pytest
from fluent.runtime import FluentBundle
from fluent.syntax.ast import Message

from locales import LANGUAGES, Catalog, _sources, parse


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_message_reads_as_fluent_alone_words_it(language, library):
    seen = set()
    for ruleset in library.bases:
        sources = list(_sources(language, ruleset, (), ""))
        bundle, catalog = FluentBundle([language], use_isolating=False), Catalog(language, ruleset)
        for source in sources:
            bundle.add_resource(parse(source))
        entries = [one for source in sources for one in parse(source).body]
        names = {one.id.name for one in entries if isinstance(one, Message)}
        assert set(catalog.messages) == names
        text = "".join(source.read_text(encoding="utf-8") for source in sources)
        args = dict.fromkeys(re.findall(r"\$([\w-]+)", text), "{odd} \\ 名")
        own = {one.id.name for one in parse(sources[0]).body if isinstance(one, Message)}
        unseen, seen = own | (names - seen), seen | names
        for name in unseen:
            message = bundle.get_message(name)
            patterns = {f"{name}.{key}": one for key, one in message.attributes.items()}
            for key, pattern in ({name: message.value} | patterns).items():
                assert catalog.has(key) == (pattern is not None)
                if pattern:
                    assert catalog.say(key, args) == bundle.format_pattern(pattern, args)[0], key
