/**
 * The part of Foundry's public API, and of docs/api.md, that the suite calls inside `page.evaluate`. A file declares the
 * globals that it uses, as in `declare const game: Game`.
 */

export type Data = Record<string, unknown>;

export interface FoundryDocument {
  id: string;
  _source: { name?: string; author?: string | null; flags: { aptitude?: { smokeTest?: string } } };
  update(changes: Data, options?: Data): Promise<unknown>;
  updateSource(changes: Data): unknown;
  delete(): Promise<unknown>;
}

export interface Collection<Entry> {
  contents: Entry[];
  invalidDocumentIds: Set<string>;
  get(id: string): Entry | undefined;
}

export interface Application {
  id: string;
  hasFrame: boolean;
  render(options: { force: boolean }): Promise<unknown>;
  close(options?: { animate: boolean }): Promise<unknown>;
  minimize(): Promise<unknown>;
  maximize(): Promise<unknown>;
}

export interface User extends FoundryDocument {
  name: string;
  role: number;
  active: boolean;
  isSelf: boolean;
}

export interface Message extends FoundryDocument {
  type: string;
  system: { log?: Data; result?: string };
}

export interface Actor extends FoundryDocument {
  sheet: Application;
  statuses: Set<string>;
  system: { health: { value: number } };
  rollCheck(options: Data): Promise<{ message?: Message; total?: number; sealed: boolean } | null>;
}

export interface Game {
  ready: boolean;
  version: string;
  system: { id: string; version: string };
  modules: Collection<{ id: string; version?: string; active: boolean }>;
  user: User;
  users: Collection<User>;
  actors: Collection<Actor>;
  messages: Collection<Message>;
  scenes: Collection<FoundryDocument>;
  combats: Collection<FoundryDocument>;
  settings: {
    menus: Map<string, { type: new () => Application }>;
    get(namespace: string, key: string): unknown;
    register(namespace: string, key: string, options: Data): void;
  };
  socket: {
    emit(event: string, data: unknown, options?: { recipients: string[] }): void;
  };
  aptitude: { request(options: Data): Promise<Message> };
}

export interface Config {
  Dice: { randomUniform: () => number };
}

export interface HookRegistry {
  on(hook: string, listener: (...args: never[]) => unknown): number;
}

export interface Ui {
  sidebar: { expand(): void; changeTab(tab: string, group: string): void };
}

export interface FoundryNamespace {
  applications: { instances: Map<string, Application> };
  nue: { Tour: { activeTour: { exit(): void } | null } };
}

export type GetDocumentClass = (name: string) => { create(data: Data): Promise<FoundryDocument> };
