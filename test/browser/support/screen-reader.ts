import { type CDPSession, expect, type Page } from '@playwright/test';

interface Spoken {
  role: string;
  name: string;
  description: string;
  disabled: boolean;
  focused: boolean;
  node: number;
}

/** Runs in the page: notes each change of a live region, as a screen reader's queue does. */
function listen() {
  const heard: string[] = [];
  Object.assign(window, { heard });
  new MutationObserver((changes) => {
    const regions = changes.map(({ target }) =>
      (target instanceof Element ? target : target.parentElement)?.closest('[role="status"], [aria-live="polite"]'),
    );
    for (const region of new Set(regions)) if (region?.textContent) heard.push(region.textContent);
  }).observe(document, { subtree: true, childList: true, characterData: true });
}

/**
 * All that a screen reader has: Chromium's accessibility tree, changes of live regions, and a click that has no pointer
 * before it and moves no focus. It is a stand-in, and says nothing of how a real one speaks.
 */
export class ScreenReader {
  private readonly page: Page;
  private readonly devtools: CDPSession;

  constructor(page: Page, devtools: CDPSession) {
    this.page = page;
    this.devtools = devtools;
  }

  /** Call before opening the app. */
  static async on(page: Page) {
    await page.addInitScript(listen);
    return new ScreenReader(page, await page.context().newCDPSession(page));
  }

  /** Everything on the page with a role, whose name fits. */
  async read(role: string, name = /./): Promise<Spoken[]> {
    return (await this.tree()).filter((one) => one.role === role && name.test(one.name));
  }

  async find(role: string, name: RegExp) {
    let found: Spoken | undefined;
    await expect(async () => {
      [found] = await this.read(role, name);
      expect(found, `a ${role} named ${name}`).toBeDefined();
    }).toPass({ intervals: [20], timeout: 15_000 });
    return found as Spoken;
  }

  /** Clicks a button, and returns what is said, once that fits `answer`. */
  async press(name: string | Spoken, answer = /(?:)/) {
    const { node } = typeof name === 'string' ? await this.find('button', new RegExp(`^${name}(:|$)`)) : name;
    const { object } = await this.devtools.send('DOM.resolveNode', { backendNodeId: node });
    const functionDeclaration = 'function () { heard.length = 0; this.click(); }';
    await this.devtools.send('Runtime.callFunctionOn', { objectId: object.objectId, functionDeclaration });
    const heard = () => this.page.evaluate<string>("heard.join(' ')");
    await expect.poll(heard, { intervals: [10] }).toMatch(answer);
    return heard();
  }

  /** As a screen reader on a desktop does, whose cursor takes the focus along. */
  async focus(name: string) {
    const { node } = await this.find('button', new RegExp(`^${name}(:|$)`));
    await this.devtools.send('DOM.focus', { backendNodeId: node });
  }

  async expectFocus(name: string) {
    const focused = async () => (await this.tree()).findLast((one) => one.focused)?.name;
    await expect.poll(focused, { intervals: [20] }).toBe(name);
  }

  private async tree(): Promise<Spoken[]> {
    const { nodes } = await this.devtools.send('Accessibility.getFullAXTree');
    return nodes
      .filter(({ ignored }) => !ignored)
      .map(({ role, name, description, properties = [], backendDOMNodeId = 0 }) => {
        const is = (state: string) => properties.some((one) => one.name === state && one.value.value === true);
        return {
          role: role?.value,
          name: name?.value ?? '',
          description: description?.value ?? '',
          disabled: is('disabled'),
          focused: is('focused'),
          node: backendDOMNodeId,
        };
      });
  }
}
