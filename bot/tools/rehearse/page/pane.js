// One chat: its messages, its pinned message and the box to type in.

import { recall, remember } from "./memory.js";
import { clockTime, element, formatted } from "./text.js";

const NEAR_THE_END = 80;
const LARGEST_FILE = 2 ** 20;
const SIGNS = { photo: "🖼", sticker: "🐺", voice: "🎤" };
const POST_LINK = /^https:\/\/t\.me\/c\/.*\/(\d+)$/;

export class Pane {
  #drawn = new Map();
  #viewpoint = "";
  #draftKey = "";
  #replyTo = null;
  #follows = true;

  /** `app` has the `scene`, the page's `words`, and what a pane can ask the page to do. */
  constructor(name, app) {
    this.name = name;
    this.app = app;
    this.root = document.querySelector("#pane").content.firstElementChild.cloneNode(true);
    this.root.id = name;
    this.list = this.#part(".messages");
    this.box = this.#part("textarea");
    this.list.onscroll = () => {
      const { scrollHeight, scrollTop, clientHeight } = this.list;
      if (clientHeight) this.#follows = scrollHeight - scrollTop - clientHeight < NEAR_THE_END;
    };
    new ResizeObserver(() => this.keepUp()).observe(this.list);
    this.#part("form").onsubmit = (event) => {
      event.preventDefault();
      this.#sendTyped();
    };
    this.box.oninput = () => this.#keepDraft();
    this.box.onkeydown = (event) => {
      // Enter also picks a candidate in a Chinese input method.
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      this.#sendTyped();
    };
    this.#part(".commands").onclick = () => this.#part(".menu").toggleAttribute("hidden");
    this.#part("input").onchange = (event) => this.#sendFile(event.target);
    this.#part(".begin").onclick = () => this.say("/start");
    this.#part(".replying").onclick = () => this.#reply(null);
  }

  say(text, replyTo = null) {
    this.#follows = true;
    return this.#act({ do: "say", text, reply_to: replyTo });
  }

  follow(url) {
    const post = url.match(POST_LINK);
    if (post) this.app.showPost(Number(post[1]));
    else this.app.follow(url);
  }

  show(id) {
    this.#follows = false;
    this.#goTo(id);
  }

  keepUp() {
    if (this.#follows) this.list.scrollTop = this.list.scrollHeight;
  }

  draw() {
    const { scene, words } = this.app;
    const chat = scene[this.name];
    const viewpoint = [scene.stage, scene.me, scene.language].join();
    if (viewpoint !== this.#viewpoint) {
      this.#viewpoint = viewpoint;
      this.#drawn.clear();
      this.list.replaceChildren();
      this.#part(".menu").hidden = true;
      this.#draftKey = ["draft", scene.stage, scene.me, this.name].join();
      this.#showDraft();
      this.#follows = true;
    }
    const kind = element("span", { className: "dim" }, words[this.name]);
    this.#part("h2").replaceChildren(chat.title, " ", kind);
    this.list.dataset.empty = words[`empty-${this.name}`];
    this.box.disabled = chat.muted;
    this.box.placeholder = chat.muted ? words.muted : words.message;
    this.#part(".begin").hidden = this.name === "group" || chat.messages.length > 0;
    this.#part(".menu").replaceChildren(
      ...chat.menu.map((entry) => this.#menuEntry(entry)),
      ...Object.keys(SIGNS).map((kind) => this.#attachEntry(kind)),
      this.#fileEntry());
    this.#drawPinned(chat.messages.filter((message) => message.pinned));
    this.#drawMessages(chat);
  }

  #part(selector) {
    return this.root.querySelector(selector);
  }

  #act(action) {
    return this.app.act({ ...action, person: this.app.scene.me, pane: this.name });
  }

  async #sendTyped() {
    const [key, text, replyTo] = [this.#draftKey, this.box.value, this.#replyTo];
    if (!text.trim()) return;
    remember(null, key);
    this.#showDraft();
    if ((await this.say(text, replyTo?.id)) || recall(key)?.text) return;
    remember({ text, replyTo }, key);
    this.#showDraft();
  }

  async #sendFile(input) {
    const [file] = input.files;
    if (!file) return;
    if (file.size > LARGEST_FILE) {
      this.app.showAlert(this.app.words["file-too-large"]);
    } else {
      const bytes = new Uint8Array(await file.arrayBuffer());
      const content = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
      this.#follows = true;
      await this.#act({ do: "sendfile", name: file.name, content });
    }
    // Or choosing the same file again, once it has been mended, would be no change.
    input.value = "";
  }

  /** Each person has his own in each chat, or one would send what another had typed. */
  #keepDraft() {
    remember({ text: this.box.value, replyTo: this.#replyTo }, this.#draftKey);
  }

  #showDraft() {
    const { text = "", replyTo = null } = recall(this.#draftKey) ?? {};
    const bar = this.#part(".replying");
    this.box.value = text;
    this.#replyTo = replyTo;
    bar.hidden = !replyTo;
    if (replyTo) bar.textContent = `✕ ${replyTo.from}: ${replyTo.text}`;
  }

  #reply(message) {
    this.#replyTo = message;
    this.#keepDraft();
    this.#showDraft();
    if (message) this.box.focus();
  }

  #menuEntry({ command, description }) {
    const onclick = () => {
      this.#part(".menu").hidden = true;
      this.box.value = `/${command} `;
      this.#keepDraft();
      this.box.focus();
    };
    return element("button", { onclick }, element("b", {}, `/${command}`), " ", description);
  }

  #fileEntry() {
    const onclick = () => {
      this.#part(".menu").hidden = true;
      this.#part("input").click();
    };
    return element("button", { onclick }, `📄 ${this.app.words["send-file"]}`);
  }

  /** What is typed goes with it as its caption. A sticker has none. */
  #attachEntry(kind) {
    const onclick = async () => {
      const [key, caption] = [this.#draftKey, kind === "sticker" ? "" : this.box.value];
      this.#part(".menu").hidden = true;
      this.#follows = true;
      const sent = await this.#act({ do: "attach", kind, caption, reply_to: this.#replyTo?.id });
      if (!sent || kind === "sticker") return;
      remember(null, key);
      this.#showDraft();
    };
    return element("button", { onclick }, `${SIGNS[kind]} ${this.app.words[`send-${kind}`]}`);
  }

  /** As in Telegram, each tap goes to a pinned message and offers the one before it. */
  #drawPinned(pinned, place = pinned.length - 1) {
    const bar = this.#part(".pinned");
    bar.hidden = !pinned.length;
    if (bar.hidden) return;
    bar.textContent = `📌 ${pinned[place].text}`;
    bar.onclick = () => {
      this.#goTo(pinned[place].id);
      this.#drawPinned(pinned, (place || pinned.length) - 1);
    };
  }

  #goTo(id) {
    this.#drawn.get(id)?.node.scrollIntoView({ block: "start" });
  }

  /** Only what has changed is redrawn, so that focus, selections and open quotations stay. */
  #drawMessages(chat) {
    const gone = new Map(this.#drawn);
    for (const message of chat.messages) {
      const source = JSON.stringify(message);
      const old = this.#drawn.get(message.id);
      gone.delete(message.id);
      if (old?.source === source) continue;
      const node = this.#message(chat, message);
      if (old) old.node.replaceWith(node);
      else this.list.append(node);
      this.#drawn.set(message.id, { source, node });
    }
    for (const [id, { node }] of gone) {
      node.remove();
      this.#drawn.delete(id);
    }
  }

  #message(chat, message) {
    const { scene, words } = this.app;
    const bubble = element("div", { className: "bubble" });
    if (this.name === "group" && !message.own) {
      bubble.append(element("b", { className: "from" }, message.from));
    }
    if (message.quoted) {
      const { id, from, text } = message.quoted;
      const onclick = () => this.#goTo(id);
      bubble.append(element("button", { className: "quoted", onclick }, `${from}: ${text}`));
    }
    if (message.document) {
      const href = `/documents/${chat.id}/${message.id}`;
      const link = { className: "document", href, target: "_blank", rel: "noopener" };
      bubble.append(element("a", link, `📄 ${message.document}`));
    }
    if (message.media) {
      const { kind, emoji } = message.media;
      const picture = { className: `media ${kind}`, role: "img", ariaLabel: words[kind] };
      bubble.append(element("div", picture, emoji || SIGNS[kind]));
    }
    const onclick = () => this.#reply(message);
    bubble.append(
      element("div", { className: "text" }, ...formatted(message, this)),
      element("footer", {},
        message.edited ? `${words.edited} ` : "",
        clockTime(message.date, scene.language, { weekday: "short" }),
        element("button", { ariaLabel: words.reply, title: words.reply, onclick }, "↩\ufe0e")),
    );
    const rows = message.rows.map((row) =>
      element("div", { className: "row" }, ...row.map((button) => this.#button(message, button))));
    return element("article", { className: message.own ? "own" : "" }, bubble, ...rows);
  }

  #button(message, { text, url, style, callback_data: data }) {
    const onclick = () =>
      url ? this.follow(url) : this.#act({ do: "press", message: message.id, data });
    const className = [style, url && "link"].filter(Boolean).join(" ");
    return element("button", { className, title: text, onclick }, text);
  }
}
