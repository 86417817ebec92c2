import { Menu } from 'electron';
import { reportingMenus } from '../src-core/platform.ts';
import { type MenuActions, commandsIn, type MenuContext, menuTemplate } from './menu-template.ts';

/** The native menu bar. It is rebuilt only when its words change, and never while it is open. */
export class MenuBar {
  private menu?: Menu;
  private built = '';
  private wanted?: MenuContext;
  private readonly open = new Set<Menu>();

  constructor(
    private readonly actions: MenuActions,
    private readonly onToggle: (open: boolean) => void,
  ) {}

  show(context: MenuContext): void {
    this.wanted = context;
    const template = menuTemplate({ ...context, enabled: [] }, this.actions);
    const description = JSON.stringify(template);
    const rebuilt = description !== this.built && this.open.size === 0;
    if (rebuilt) {
      this.built = description;
      this.menu = this.watch(Menu.buildFromTemplate(template));
    }
    for (const { id } of commandsIn(context.game)) {
      const item = this.menu?.getMenuItemById(id);
      if (item) item.enabled = context.enabled.includes(id);
    }
    // A click moves the dot by itself, even when the page then declines to switch.
    const current = this.menu?.getMenuItemById(`game:${context.game}`);
    if (current) current.checked = true;
    if (rebuilt && this.menu) Menu.setApplicationMenu(this.menu);
  }

  private watch(bar: Menu): Menu {
    const menus =
      reportingMenus(process.platform) === 'root' ? [bar] : bar.items.map(({ submenu }) => submenu);
    for (const submenu of menus) {
      submenu?.on('menu-will-show', () => {
        this.open.add(submenu);
        this.onToggle(true);
      });
      submenu?.on('menu-will-close', () => {
        this.open.delete(submenu);
        if (this.open.size > 0) return;
        this.onToggle(false);
        // The chosen item's click is still to come, and needs its menu.
        setImmediate(() => this.wanted && this.show(this.wanted));
      });
    }
    return bar;
  }
}
