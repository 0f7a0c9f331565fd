// Whole games, played by touch alone.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { playing, sizes } from "./table.js";

const isOver = async (phone) => (await phone.page.textContent("#big")) === "Read the story";

async function playOut(phone, turn = () => phone.tapBig()) {
  for (let taps = 0; !(await isOver(phone)); taps++) {
    assert.ok(taps < 600, "the game never ended");
    await turn(taps);
  }
}

const smallArmy = join(import.meta.dirname, "small-army.txt");

playing(
  "a battle on the table, with real dice and cards",
  [`new battle`, `army red ${smallArmy}`, `army black ${smallArmy}`],
  async (phone, game) => {
    await phone.tap("More", "nav");
    await phone.tap("I roll for Red");
    await phone.tap("Now", "nav");
    let volleys = 0;
    await playOut(phone, async (taps) => {
      const headline = await phone.headline();
      if (await phone.page.isVisible("#form .faces")) {
        // As fast as a finger can, without waiting for answers.
        const count = Number((await phone.page.textContent("#form h2")).split(" of ")[1] ?? 1);
        const faces = Array.from({ length: count }, (_, i) => 1 + ((i * 5 + taps) % 6));
        const boxes = await Promise.all(
          [1, 2, 3, 4, 5, 6].map((face) => phone.button(String(face), "#form").boundingBox()),
        );
        for (const face of faces) await phone.page.touchscreen.tap(boxes[face - 1].x + 30, boxes[face - 1].y + 30);
        await phone.settle();
        assert.ok(
          game.saved().log.some((line) => line.includes(faces.join(" "))),
          `${faces} went astray`,
        );
      } else if (headline.startsWith("Red acts") && (await phone.button("Fire").count())) {
        await phone.tap("Fire");
        await phone.tap(/men/, "#form");
        await phone.tap("to 12″");
        await phone.tapBig();
        volleys++;
      } else {
        await phone.tapBig();
      }
    });
    assert.ok(volleys >= 2);
    assert.equal(game.saved().battle.outcome, "red");
  },
  sizes.small,
);

playing(
  "a battle on the field: pinch, drag a unit, turn it, and fight to the end",
  ["new battle field", `army red ${smallArmy}`, `army black ${smallArmy}`],
  async (phone, game) => {
    const placeOf = (number) =>
      game.saved().battle.units.find((unit) => unit.side === "red" && unit.number === number).place;
    while ((await phone.headline()) !== "Deploy your army") await phone.tapBig();
    const before = placeOf(1);
    const at = await phone.pixelOf([before.east, before.south]);
    const { scale } = await phone.lens();
    const beside = (pixels) => ({ x: at.x + pixels, y: at.y });
    await phone.slide([beside(-20), beside(-50)], [beside(20), beside(50)]);
    assert.ok(Math.abs((await phone.lens()).scale / scale - 2.5) < 0.1);
    assert.deepEqual(placeOf(1), before);

    await phone.drag([before.east, before.south], [before.east - 1, before.south + 1]);
    assert.deepEqual(placeOf(1), before, "a drag only makes a ghost");
    const { grips } = (await game.view()).map;
    await phone.drag(grips.find(({ control }) => control === "handle").middle, [before.east + 3, before.south - 3]);
    await phone.tapBig();
    const { east, south, facing } = placeOf(1);
    assert.ok(Math.hypot(east - (before.east - 1), south - (before.south + 1)) < 0.2);
    assert.equal(facing, 45);
    await phone.tap("Undo");
    await playOut(phone);
    assert.ok(game.saved().battle.outcome);
  },
);

for (const [name, start] of [
  ["the article's raid", "new raid bridge"],
  ["a mission", "new mission bridge"],
]) {
  playing(`${name}: tap to ride, and ride it out`, [start], async (phone, game) => {
    while (!(await game.view()).map.reaches.length) await phone.tapBig();
    const { step, raid } = game.saved();
    const goal = [raid.position[0] + 4, raid.position[1] - 3];
    await phone.tapMap(goal);
    assert.match(await phone.page.textContent("#banner .detail"), /to square \d+: \d+% of a turn/);
    assert.equal(game.saved().step, step);
    await phone.tapBig();
    const [east, south] = game.saved().raid.position;
    assert.ok(Math.hypot(east - goal[0], south - goal[1]) < 1.1);
    await playOut(phone);
    assert.ok(game.saved().raid.outcome);
  });
}

const markup = "<img src=x onerror=document.title='run'>";

playing(
  "a photo and a note are pinned, and names and notes stay text",
  ["new battle", `name ${markup}`],
  async (phone, game) => {
    await phone.tap("Photo", "nav");
    await phone.page.fill("#note", markup);
    const chooser = phone.page.waitForEvent("filechooser");
    await phone.button("Take a photo").tap();
    assert.equal(await phone.page.getAttribute("#photo", "capture"), "environment");
    const buffer = readFileSync(join(import.meta.dirname, "../../docs/pictures/field.png"));
    await (await chooser).setFiles({ name: "table.png", mimeType: "image/png", buffer });
    await phone.page.waitForFunction(() => document.querySelector("#sheet img")?.naturalWidth > 1000);
    await phone.page.fill("#note", "The smoke hung low.");
    await phone.tap("Pin the note");
    await phone.page.locator("#sheet").getByText("The smoke hung low.").waitFor();
    assert.equal(await phone.page.inputValue("#note"), "");
    await phone.inspect("pinned");
    assert.match(await phone.page.textContent("#sheet"), /Step 2The smoke hung low.Step 2<img src=x/);
    await phone.page.setInputFiles("#photo", { name: "a.jpg", mimeType: "image/jpeg", buffer: Buffer.from("words") });
    await phone.page.getByText("The photo cannot be used").waitFor();
    await phone.tap("More", "nav");
    assert.equal(await phone.page.textContent("#sheet-title"), markup);
    assert.equal(await phone.page.title(), `${markup} · Vedette`);
    assert.match(game.report(), /<img[^>]*src="data:image\/jpeg/);
  },
);

playing(
  "Speak reads each order in words, and a screen reader is given them otherwise",
  ["new battle field"],
  async (phone, game) => {
    await game.playUntil((view) => /advances.*″/.test(view.prompt));
    await phone.settle();
    assert.match(await phone.page.textContent("[aria-live]"), /Black \d.* advances [a-z -]+ inches/);
    await phone.page.evaluate(() => {
      window.said = [];
      speechSynthesis.speak = ({ text }) => window.said.push(text);
    });
    const first = await phone.page.textContent("[aria-live]");
    const expected = async () => {
      const { banner, speech } = await game.view();
      return [...banner.news.map(({ said }) => said).filter((line) => !first.includes(line)), speech].join(" ");
    };
    await phone.tap("Speak: off");
    await phone.tapBig();
    assert.deepEqual(await phone.page.evaluate(() => window.said), [first, await expected()]);
    assert.equal(await phone.page.textContent("[aria-live]"), "");
  },
);

playing(
  "a loss is told once, though it stays in the banner while cards are turned",
  ["new battle table", "cards mine"],
  async (phone, game) => {
    const lossIn = ({ banner }) => banner.news.find(({ label }) => label.startsWith("Remove"));
    await game.playUntil((view) => lossIn(view) && view.prompt.startsWith("Turn"));
    await phone.settle();
    const { said, label } = lossIn(await game.view());
    assert.ok((await phone.page.textContent("[aria-live]")).includes(said));
    const { y } = await phone.page.locator("h1").boundingBox();
    assert.ok(y >= (await phone.page.locator("#now").boundingBox()).y, "the question is in view above the cards");
    const [news, banner] = await Promise.all(
      [".news p", "#banner"].map((part) => phone.page.locator(part).first().boundingBox()),
    );
    assert.ok(news.y + news.height <= banner.y + banner.height, "and so is the loss");
    await phone.photograph("cards with news");
    await phone.tapBig();
    assert.equal(await phone.page.textContent(".earlier p"), label);
    assert.ok(!(await phone.page.textContent("[aria-live]")).includes(said));
  },
  sizes.small,
);

playing(
  "on a small phone the map follows the roster, offers the other choices, and corrects only once",
  ["new battle field"],
  async (phone, game) => {
    await game.playUntil((view) => view.prompt.startsWith("Red acts"));
    await phone.settle();
    const { units } = game.saved().battle;
    for (const name of ["Hussars", "Jägers"]) {
      await phone.tap("Roster", "nav");
      await phone.tap(new RegExp(`${name}.* men`), "#sheet");
      const { east, south } = units.find((unit) => unit.side === "red" && unit.name === name).place;
      await phone.pixelOf([east, south]);
      await phone.tap("Correct");
      await phone.drag([east, south], [east, south - 2]);
      await phone.tapBig();
      assert.equal(await phone.button("Correct").getAttribute("aria-pressed"), "false");
    }
    await phone.tap("Other choices");
    await phone.button("Pass").waitFor();
  },
  sizes.small,
);

playing(
  "a second miss at one unit is news, though it reads as the first did",
  [
    "new battle table",
    ...["short", "medium", "long"].map((band) => `rule musketry.deduction_open.${band} 6`),
    "rule musketry.first_volley_bonus 0",
  ],
  async (phone, game) => {
    await game.playUntil((view) => view.step > 30 && view.prompt.startsWith("Red acts: R1"));
    for (const unit of [1, 2]) {
      await game.type(`fire ${unit} at 3 range 5`);
      await phone.settle();
      assert.match(await phone.page.textContent("[aria-live]"), /^Black 3.* is unhurt/);
      assert.equal(await phone.page.textContent(".earlier"), "");
    }
  },
);

playing("a campaign, by every choice that it has", ["new campaign 7 battles 2"], async (phone, game) => {
  await phone.inspect("campaign-choosing");
  await phone.page.selectOption("#form select", { label: "150" });
  await phone.settle();
  await phone.tapBig();
  await phone.tap("At once", "#others");
  assert.equal(game.saved().campaign.episodes[0].kind, "raid");
  await phone.tap("My own rules", "#others");
  await phone.tapBig();
  await phone.inspect("campaign-result");
  await phone.tapBig();
  assert.equal(game.saved().campaign.front, 4);
  await phone.tap("War", "nav");
  await phone.inspect("campaign-war");
  await phone.tap("Map", "nav");
  await phone.inspect("campaign-road");
  await phone.tap("Now", "nav");
  await phone.tapBig();
  await phone.tap("Rest", "#others");
  await phone.tap("At once", "#others");
  assert.ok(game.saved().campaign.outcome);
  await phone.tapBig();
  assert.match(await phone.page.textContent("#sheet"), /marched from/);
  await phone.inspect("campaign-story");
});
