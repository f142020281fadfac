// The shape of TABS and of a prepared tab (wiki guides/Tabs-and-Templates/Tabs-in-AppV2.md).
export function prepareTabs(app, group) {
  const { tabs = [], initial = null, labelPrefix } = app._getTabsConfig(group) ?? {};
  app.tabGroups[group] ??= initial;
  const prepared = tabs.map((tab) => {
    const active = app.tabGroups[group] === tab.id;
    const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
    const label = tab.label ?? (labelPrefix && `${labelPrefix}.${tab.id}`);
    return [tab.id, { ...tab, group, active, cssClass, label }];
  });
  return Object.fromEntries(prepared);
}

// Links are inside `.tabs`, panels have the class `tab`, and both name their group and tab (foundryvtt#10506).
export function showTab(content, tab, group) {
  const links = [...content.querySelectorAll(`.tabs [data-group="${group}"][data-tab]`)];
  if (!links.some((link) => link.dataset.tab === tab)) {
    throw new Error(`No link inside ".tabs" has the group "${group}" and the tab "${tab}"`);
  }
  for (const element of [...links, ...content.querySelectorAll(`.tab[data-group="${group}"]`)]) {
    element.classList.toggle("active", element.dataset.tab === tab);
  }
  // Reported by mistersilver-uk/fabricate.
  for (const link of links.filter((element) => element.matches("button")))
    link.ariaPressed = String(link.dataset.tab === tab);
}
