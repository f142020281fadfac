import { isV14 } from "../profile.ts";
import { escapeHTML } from "../utils/index.ts";
import { getProperty } from "../utils/objects.ts";
import { parseFormula, computeTotal } from "./formula.ts";
import { Die, RollTerm } from "./terms.ts";

/** wiki api/roll.md; api/classes/foundry.dice.Roll. */
export class Roll {
  _evaluated = false;
  _total = undefined;

  constructor(formula = "", data = {}, options = {}) {
    if (typeof formula !== "string") throw new Error("A Roll's formula must be a string");
    this.data = data;
    this.options = options;
    this.terms = parseFormula(this.constructor.replaceFormulaData(formula, data, { missing: "0" }));
  }

  /** Instantiates `CONFIG.Dice.rolls[0]`, not `this` (wiki api/roll.md, "CONFIG.Dice"; foundryvtt#13710). */
  static create(formula, data, options) {
    return new CONFIG.Dice.rolls[0](formula, data, options);
  }

  /** Replaces each `@a.b` with the value at that path of `data`, or with `missing` (articles/dice-advanced). */
  static replaceFormulaData(formula, data, { missing } = {}) {
    return formula.replace(/@([\w.-]+)/g, (match, path) => String(getProperty(data, path) ?? missing ?? match));
  }

  static validate(formula) {
    try {
      parseFormula(formula.replace(/@[\w.-]+/g, "1"));
      return true;
    } catch {
      return false;
    }
  }

  /**
   * Instantiates the entry of `CONFIG.Dice.rolls` whose `name` is `data.class`. Throws if there is none, even for the
   * base class (the stack trace in saif-ellafi/foundryvtt-mythic-gme#26).
   */
  static fromData(data) {
    const Class = CONFIG.Dice.rolls.find(({ name }) => name === (data.class ?? "Roll"));
    if (!Class) throw new Error(`Unable to recreate a ${data.class} instance from the provided data`);
    const roll = new Class(data.formula, {}, structuredClone(data.options ?? {}));
    roll.terms = data.terms.map((term) => RollTerm.fromData(term instanceof RollTerm ? term.toJSON() : term));
    return Object.assign(roll, { _evaluated: data.evaluated ?? true, _total: data.total });
  }

  /** The roll is evaluated if its dice have results (Dice So Nice module/Dice3D.js, `renderRolls`). */
  static fromTerms(terms) {
    const roll = Object.assign(new this(terms.map((term) => term.formula).join("")), { terms });
    const isEvaluated = roll.dice.every(({ results }) => results.length > 0);
    return isEvaluated ? Object.assign(roll, { _evaluated: true, _total: computeTotal(terms) }) : roll;
  }

  static fromJSON(json) {
    return this.fromData(JSON.parse(json));
  }

  get formula() {
    return this.terms
      .map((term) => term.formula)
      .join("")
      .replace(/\s+/g, " ")
      .trim();
  }

  get total() {
    return this._total;
  }

  get dice() {
    return this.terms.filter((term) => term instanceof Die);
  }

  get isDeterministic() {
    return !this.dice.length;
  }

  async evaluate(options = {}) {
    if ("async" in options) throw new Error("The async option of Roll#evaluate is deprecated");
    return evaluateRoll(this, options);
  }

  evaluateSync(options = {}) {
    if (!this.isDeterministic && !options.minimize && !options.maximize) {
      throw new Error("This Roll contains terms that cannot be synchronously evaluated");
    }
    return evaluateRoll(this, options);
  }

  clone() {
    return new this.constructor(this.formula, this.data, this.options);
  }

  toJSON() {
    const { options, formula, total, _evaluated: evaluated } = this;
    const terms = this.terms.map((term) => term.toJSON());
    return { class: this.constructor.name, options, dice: [], formula, terms, total, evaluated };
  }

  async render({ isPrivate = false } = {}) {
    if (!this._evaluated) await this.evaluate();
    const [formula, total] = isPrivate ? ["???", "?"] : [escapeHTML(this.formula), this.total];
    const result = `<div class="dice-formula">${formula}</div><h4 class="dice-total">${total}</h4>`;
    return `<div class="dice-roll"><div class="dice-result">${result}</div></div>`;
  }

  /** Without a mode, the user's own is used, over any `whisper` in the data (foundryvtt#11315). */
  async toMessage(data = {}, { create = true, ...options } = {}) {
    if (isV14 && "rollMode" in options) throw new Error("rollMode is deprecated in v14: use messageMode");
    const key = isV14 ? "messageMode" : "rollMode";
    const mode = (options[key] ?? game.settings.get("core", key)).replace(/roll$/, "");
    if (!this._evaluated) await this.evaluate();
    const Message = CONFIG.ChatMessage.documentClass;
    const gms = Message.getWhisperRecipients("GM").map(({ id }) => id);
    const source = {
      content: String(this.total),
      sound: CONFIG.sounds.dice,
      ...data,
      rolls: [this],
      whisper: { gm: gms, blind: gms, self: [game.userId] }[mode] ?? [],
      blind: mode === "blind",
    };
    return create ? Message.create(source) : new Message(source).toObject();
  }
}

function evaluateRoll(roll, options) {
  if (roll._evaluated) throw new Error("The Roll has already been evaluated and is now immutable");
  for (const die of roll.dice) die.evaluate(options);
  return Object.assign(roll, { _evaluated: true, _total: roll.terms.length ? computeTotal(roll.terms) : 0 });
}
