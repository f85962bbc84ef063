/** Parses one catalogue file, and works out what each of its messages needs. */

import * as ftl from "@fluent/syntax";
import { ELEMENTS, TAG } from "../../src/i18n/markup.ts";

/** How an argument is used, from the least demanding to the most. */
const KINDS = ["Content", "string", "boolean", "number", "Wrapper"] as const;
export type Kind = (typeof KINDS)[number];

export type Message = {
  args: Map<string, Kind>;
  /** The arguments that it shows, and does not only select by. */
  shown: Set<string>;
  /** The arguments that its comment lists, as `# $name: what it is`. A language may use them or not. */
  optional: Set<string>;
  hasTags: boolean;
  /** The messages and terms that it quotes. */
  quoted: Set<string>;
};

export type Parsed = { messages: Map<string, Message>; mistakes: string[] };

const PLURAL_FORMS = ["zero", "one", "two", "few", "many", "other"];

export function need(args: Map<string, Kind>, name: string, kind: Kind): void {
  if (KINDS.indexOf(kind) >= KINDS.indexOf(args.get(name) ?? "Content")) args.set(name, kind);
}

export function parseMessages(source: string): Parsed {
  const mistakes: string[] = [];
  const entries = new Map<string, ftl.Message | ftl.Term>();
  for (const entry of ftl.parse(source, {}).body) {
    if (entry instanceof ftl.Junk) {
      const line = ftl.lineOffset(source, entry.span?.start ?? 0) + 1;
      mistakes.push(`line ${line} does not parse: ${entry.annotations[0]?.message}`);
    } else if (entry instanceof ftl.Message || entry instanceof ftl.Term) {
      const id = entry instanceof ftl.Term ? `-${entry.id.name}` : entry.id.name;
      if (entries.has(id)) mistakes.push(`${id} is there twice`);
      entries.set(id, entry);
    }
  }
  const messages = new Map<string, Message>();
  for (const [id, entry] of entries) {
    const reader = new MessageReader(entries, id, (mistake) => mistakes.push(`${id} ${mistake}`));
    if (entry.value) reader.visit(entry.value);
    if (entry instanceof ftl.Term) continue;
    if (entry.attributes.length > 0) mistakes.push(`${id} has attributes. Make each a message`);
    for (const [, name = ""] of entry.comment?.content.matchAll(/^\$(\w+):/gm) ?? []) {
      reader.message.optional.add(name);
      need(reader.message.args, name, "Content");
    }
    messages.set(id, reader.message);
  }
  return { messages, mistakes };
}

class MessageReader extends ftl.Visitor {
  message: Message = {
    args: new Map(),
    shown: new Set(),
    optional: new Set(),
    hasTags: false,
    quoted: new Set(),
  };
  private entries: Map<string, ftl.Message | ftl.Term>;
  private within: string[];
  private report: (mistake: string) => void;

  constructor(entries: MessageReader["entries"], id: string, report: MessageReader["report"]) {
    super();
    this.entries = entries;
    this.within = [id];
    this.report = report;
  }

  override visitPattern(pattern: ftl.Pattern): void {
    const text = pattern.elements
      .map((part) => (part instanceof ftl.TextElement ? part.value : " "))
      .join("");
    const open: string[] = [];
    for (const [, tag = ""] of text.matchAll(TAG)) {
      this.message.hasTags = true;
      if (!tag.startsWith("/")) {
        open.push(tag);
        if (!ELEMENTS.includes(tag)) this.use(tag, "Wrapper", true);
      } else if (open.pop() !== tag.slice(1)) this.report(`has <${tag}> out of place`);
    }
    for (const tag of open) this.report(`leaves <${tag}> open`);
    this.genericVisit(pattern);
  }

  override visitVariableReference({ id }: ftl.VariableReference): void {
    this.use(id.name, "Content", true);
  }

  override visitFunctionReference(call: ftl.FunctionReference, shown = true): void {
    if (!["NUMBER", "ORDINAL"].includes(call.id.name))
      this.report(`calls ${call.id.name}, which does not exist`);
    for (const arg of call.arguments.positional)
      if (arg instanceof ftl.VariableReference) this.use(arg.id.name, "number", shown);
  }

  override visitSelectExpression({ selector, variants }: ftl.SelectExpression): void {
    const keys = variants.map(({ key }) => (key instanceof ftl.Identifier ? key.name : "one"));
    if (selector instanceof ftl.VariableReference) this.use(selector.id.name, selectorKind(keys), false);
    else if (selector instanceof ftl.FunctionReference) this.visitFunctionReference(selector, false);
    else this.visit(selector);
    if (
      selectorKind(keys) === "boolean" &&
      keys[variants.findIndex((variant) => variant.default)] !== "false"
    )
      this.report("must have *[false] as its default");
    for (const { value } of variants) this.visit(value);
  }

  override visitMessageReference({ id }: ftl.MessageReference): void {
    this.quote(id.name);
  }

  override visitTermReference({ id }: ftl.TermReference): void {
    this.quote(`-${id.name}`);
  }

  private quote(id: string): void {
    const pattern = this.entries.get(id)?.value;
    if (!pattern) this.report(`quotes ${id}, which does not exist`);
    else if (this.within.includes(id)) this.report("quotes itself");
    else {
      this.message.quoted.add(id);
      this.within.push(id);
      this.visit(pattern);
      this.within.pop();
    }
  }

  private use(name: string, kind: Kind, shown: boolean): void {
    // A term's variables come from the message that quotes it, not from the code.
    if (kind !== "Wrapper" && this.within.at(-1)?.startsWith("-")) return;
    need(this.message.args, name, kind);
    if (shown) this.message.shown.add(name);
  }
}

function selectorKind(keys: string[]): Kind {
  if (keys.includes("true")) return "boolean";
  return keys.every((key) => PLURAL_FORMS.includes(key)) ? "number" : "string";
}
