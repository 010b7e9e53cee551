// A message's text as elements. Nothing here parses HTML, so what people type stays text.

const TAGS = {
  bold: "b", italic: "i", underline: "u", strikethrough: "s", code: "code", pre: "pre",
  blockquote: "blockquote", expandable_blockquote: "blockquote", date_time: "time",
};
// Telegram finds start links and commands in any text.
const TAPPABLE = /(https:\/\/t\.me\/[\w?=-]+|(?<![\w/<>])\/\w{1,64}(?:@\w+)?(?![\w/<>]))/;
const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Entities count UTF-16 units, as JavaScript's strings do, and come outermost first. */
export function formatted({ text, entities }, taps) {
  const waiting = [...entities];
  function between(start, end, literal) {
    const nodes = [];
    const plain = (piece) => nodes.push(...(literal ? [piece] : withLinks(piece, taps)));
    while (waiting.length && waiting[0].offset < end) {
      const entity = waiting.shift();
      const stop = Math.min(end, entity.offset + entity.length);
      plain(text.slice(start, entity.offset));
      const node = wrapper(entity, taps);
      node.append(...between(entity.offset, stop, literal || node.matches("code, pre, a")));
      nodes.push(node);
      start = stop;
    }
    plain(text.slice(start, end));
    return nodes;
  }
  return between(0, text.length, false);
}

function withLinks(text, taps) {
  const tap = (piece) => (piece.startsWith("/") ? taps.say(piece) : taps.follow(piece));
  return text.split(TAPPABLE).map((piece, place) => (place % 2 ? link(() => tap(piece), piece) : piece));
}

function link(follow, ...children) {
  const onclick = (event) => {
    event.preventDefault();
    follow();
  };
  return element("a", { href: "#", onclick }, ...children);
}

function wrapper(entity, taps) {
  if (entity.type === "text_link") return link(() => taps.follow(entity.url));
  const node = element(TAGS[entity.type] ?? "span", { className: entity.type });
  if (entity.type === "spoiler" || entity.type === "expandable_blockquote") {
    node.tabIndex = 0;
    node.onclick = () => node.classList.toggle("open");
    node.onkeydown = (event) => event.key === "Enter" && node.click();
  }
  if (entity.date_time_format === "r") node.dataset.at = entity.unix_time;
  return node;
}

export function relative(seconds, language) {
  const [unit, length] = UNITS.find(([, one]) => Math.abs(seconds) >= one) ?? UNITS.at(-1);
  return new Intl.RelativeTimeFormat(language).format(Math.round(seconds / length), unit);
}

export function clockTime(moment, language, more = {}) {
  const parts = { hour: "2-digit", minute: "2-digit", hourCycle: "h23", ...more };
  return new Date(moment * 1000).toLocaleString(language, parts);
}
