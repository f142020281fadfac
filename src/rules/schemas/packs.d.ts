/** The skills and conditions of every rule set, by rule set id. The build loads them from the YAML under packs/. */
declare module "virtual:skills" {
  const skills: Record<string, unknown[]>;
  export const conditions: Record<string, unknown[]>;
  export default skills;
}
