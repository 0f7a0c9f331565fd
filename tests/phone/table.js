// A served game and phones to play it with, all on loopback.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { chromium } from "playwright-core";

const build = join(import.meta.dirname, "../../build");
const program = join(build, "vedette");
const screenshots = join(build, "phone-screenshots");

export const sizes = {
  small: { width: 320, height: 568 },
  usual: { width: 390, height: 844 },
  "small-sideways": { width: 568, height: 320 },
  "usual-sideways": { width: 844, height: 390 },
  tablet: { width: 820, height: 1180 },
  "tablet-sideways": { width: 1180, height: 820 },
};

const browser = await chromium.launch({
  executablePath:
    process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ],
});

after(() => browser.close());

// A test that begins with the game that these lines make, and one phone.
export function playing(name, lines, play, size) {
  test(name, async (context) => {
    const game = await new Game(lines).serve("--port", "0");
    context.after(() => game.close());
    const phone = await Phone.open(game, size);
    await play(phone, game);
    await phone.close();
  });
}

class Game {
  folder = mkdtempSync(join(tmpdir(), "vedette-phone-"));
  file = join(this.folder, "game.vedette");
  env = { ...process.env, XDG_CONFIG_HOME: this.folder, XDG_DATA_HOME: this.folder };

  constructor(lines, seed = 1) {
    execFileSync(program, ["play", this.file, "--seed", String(seed)], { input: lines.join("\n"), env: this.env });
  }

  async serve(...flags) {
    this.server = spawn(program, ["serve", this.file, "--bind", "127.0.0.1", "--json", ...flags], { env: this.env });
    const [line] = await once(createInterface(this.server.stdout), "line");
    this.url = new URL(JSON.parse(line).url);
    return this;
  }

  async kill() {
    if (this.server.exitCode !== null || this.server.signalCode !== null) return;
    this.server.kill("SIGKILL");
    await once(this.server, "exit");
  }

  async close() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }

  ask(route, body) {
    const headers = { Authorization: `Bearer ${this.url.hash.slice(1)}` };
    return fetch(new URL(route, this.url), { method: body ? "POST" : "GET", headers, body: JSON.stringify(body) });
  }

  view = async () => (await this.ask("/api/view")).json();

  async type(line) {
    const answer = await (await this.ask("/api/do", { revision: (await this.view()).revision, line })).json();
    assert.ok(answer.ok, `${line}: ${answer.error}`);
  }

  async playUntil(wanted) {
    for (let steps = 0; !wanted(await this.view()); steps++) {
      assert.ok(steps < 500, "it never came");
      await this.type("next");
    }
  }

  report() {
    execFileSync(program, ["report", this.file, "-o", join(this.folder, "report.html")], { env: this.env });
    return readFileSync(join(this.folder, "report.html"), "utf8");
  }

  // As another program reads it from the disk.
  saved = () => JSON.parse(execFileSync(program, ["show", this.file, "--json"], { env: this.env, maxBuffer: 1e8 }));
}

export class Phone {
  faults = [];
  requests = [];

  static async open(game, size = sizes.usual) {
    const phone = new Phone();
    phone.game = game;
    phone.context = await browser.newContext({ viewport: size, hasTouch: true, isMobile: true, deviceScaleFactor: 2 });
    phone.page = await phone.context.newPage();
    phone.page.setDefaultTimeout(20000);
    phone.page.on("pageerror", (error) => phone.faults.push(error.message));
    phone.page.on("console", (message) => /Policy|Trusted/.test(message.text()) && phone.faults.push(message.text()));
    phone.page.on("request", (request) => phone.requests.push(request.url()));
    phone.touches = await phone.context.newCDPSession(phone.page);

    await phone.page.goto(game.url.href);
    await phone.settle();
    return phone;
  }

  async close() {
    await this.context.close();
    assert.deepEqual(this.faults, []);
    const strays = this.requests.filter((url) => !url.replace("blob:", "").startsWith(this.game.url.origin));
    assert.deepEqual(strays, []);
  }

  // Until it shows the game as it is, and will take a tap.
  async settle() {
    await this.page.waitForSelector("body[data-link=connected]:not([data-busy])");
    const { revision } = await this.game.view();
    await this.page.waitForSelector(`body:not([data-busy]) #big[data-revision="${revision}"]`, { state: "attached" });
    if ((await this.page.getAttribute("body", "data-tab")) === "sheet")
      await this.page.waitForSelector(`#sheet[data-revision="${revision}"]`, { state: "attached" });
  }

  button = (name, within = "body") =>
    this.page.locator(within).getByRole("button", { name, exact: typeof name === "string" });
  headline = () => this.page.textContent("h1");

  async tap(name, within) {
    await this.button(name, within).first().tap();
    await this.settle();
  }

  async tapBig() {
    await this.page.tap("#big button");
    await this.settle();
  }

  async lens() {
    await this.page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
    const [east, south, scale] = (await this.page.getAttribute("canvas", "data-lens")).split(" ").map(Number);
    return { east, south, scale, box: await this.page.locator("canvas").boundingBox() };
  }

  async pixelOf([east, south]) {
    const { box, ...lens } = await this.lens();
    const [x, y] = [(east - lens.east) * lens.scale, (south - lens.south) * lens.scale];
    assert.ok(x > 0 && y > 0 && x < box.width && y < box.height, `${east}, ${south} is out of view`);
    return { x: box.x + x, y: box.y + y };
  }

  async tapMap(place) {
    const { x, y } = await this.pixelOf(place);
    await this.page.touchscreen.tap(x, y);
    await this.settle();
  }

  // Each finger is a pair of pixels, from and to.
  async slide(...fingers) {
    const at = (share) =>
      fingers.map(([from, to], id) => ({
        id,
        x: from.x + (to.x - from.x) * share,
        y: from.y + (to.y - from.y) * share,
      }));
    await this.touches.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
    for (const share of [0.25, 0.5, 0.75, 1, 1])
      await this.touches.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(share) });
    await this.touches.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await this.settle();
  }

  async drag(from, to) {
    await this.slide([await this.pixelOf(from), await this.pixelOf(to)]);
  }

  photograph = (name) => this.page.screenshot({ path: join(screenshots, `${name}.png`), scale: "css" });

  // Takes a screenshot at each size, and checks that all fits, can be touched, and has a name.
  async inspect(name) {
    const usual = this.page.viewportSize();
    for (const [size, viewport] of Object.entries(sizes)) {
      await this.page.setViewportSize(viewport);
      await this.page.waitForTimeout(100);
      await this.settle();
      await this.photograph(`${name} ${size}`);
      assert.deepEqual(await this.page.evaluate(misfits), [], `${name}, ${size}`);
    }
    await this.page.setViewportSize(usual);
    await this.page.waitForTimeout(100);
    await this.settle();
    await this.page.evaluate(readFileSync(join(import.meta.dirname, "node_modules/axe-core/axe.min.js"), "utf8"));
    const { violations } = await this.page.evaluate(() => window.axe.run());
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      [],
      name,
    );
  }
}

// This runs in the page.
function misfits() {
  const found = [];
  const say = (fault, element) => found.push(`${fault}: ${element.id} ${element.textContent.slice(0, 40)}`);
  for (const element of document.querySelectorAll("button, select, input, textarea")) {
    const box = element.getBoundingClientRect();
    if (box.width > 0 && Math.min(box.width, box.height) < 43.9) say("small", element);
    if (element.matches("button") && element.scrollWidth > element.clientWidth + 1) say("clipped", element);
  }
  for (const element of document.querySelectorAll("html, #now, #pane, #actions, nav, header")) {
    if (element.scrollWidth > element.clientWidth + 1) say("too wide", element);
  }
  for (const element of document.querySelectorAll("#big button, #back button, nav button, #speak")) {
    const box = element.getBoundingClientRect();
    const onTop = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    const covered = !element.contains(onTop) && !document.querySelector("dialog[open]");
    if (box.width > 0 && (box.bottom > innerHeight + 1 || covered)) say("out of reach", element);
  }
  return found;
}
