// An override of a life cycle method must call `super`, because Foundry can do work there in any release. A handler
// that replaces Foundry's behaviour, such as `_onSubmitForm` or `_onDropItem`, is not a life cycle method.
const LIFECYCLE_METHODS = new RegExp(
  `^(${[
    "_(pre|on)(FirstRender|Render|Close|Create|Update|Delete)",
    "_(on|pre|post)(StartTurn|EndTurn|Step)",
    "_postRender|_configureRenderOptions|_prepare(Part)?Context|_attach(Frame|Part)Listeners|_onChangeForm",
    "prepare(Base|Derived)?Data|prepareEmbeddedDocuments",
  ].join("|")})$`,
);

const checkedPrototypes = new WeakSet();

/** Logs an error for each life cycle override in `Class` or its ancestors whose source has no call to `super`. */
export function checkSuperCalls(Class) {
  let { prototype } = Class;
  while (prototype && !checkedPrototypes.has(prototype)) {
    checkedPrototypes.add(prototype);
    const parent = Object.getPrototypeOf(prototype);
    for (const name of Object.getOwnPropertyNames(prototype)) {
      if (LIFECYCLE_METHODS.test(name) && name in parent && !String(prototype[name]).includes(`super.${name}(`))
        console.error(`${Class.name}#${name} does not call super.${name}`);
    }
    prototype = parent;
  }
}
