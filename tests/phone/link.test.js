// No step is lost or doubled, whatever happens to the link.
import assert from "node:assert/strict";
import { Phone, playing } from "./table.js";

const underWay = ["new battle table", "next", "next", "next"];
const linkIs = (phone, state) => phone.page.waitForSelector(`body[data-link=${state}]`);

playing(
  "the page comes back by itself when the server is killed and restarted mid-game",
  underWay,
  async (phone, game) => {
    await phone.tapBig();
    const { step } = game.saved();
    const { href } = game.url;
    await game.kill();
    await linkIs(phone, "lost");
    await phone.page.tap("#big button");
    await phone.page.getByText("Not connected, so that was not done.").waitFor();
    await phone.photograph("not connected");
    await game.serve();
    assert.equal(game.url.href, href);
    await phone.settle();
    assert.equal(game.saved().step, step);
    await phone.tapBig();
    assert.equal(game.saved().step, step + 1);

    await phone.page.reload();
    await phone.settle();
    assert.equal(new URL(phone.page.url()).hash, "");
    await game.kill();
    await game.serve("--new-key");
    await linkIs(phone, "locked");
    await phone.photograph("shut out");
    await phone.page.goto(game.url.href);
    await phone.settle();
  },
);

playing("a double tap takes one step", underWay, async (phone, game) => {
  const { step } = game.saved();
  await phone.page.evaluate(async () => {
    const button = document.querySelector("#big button");
    const revision = button.parentElement.dataset.revision;
    button.click();
    button.click();
    // And once more, just as the next choice has come under the finger.
    await new Promise((changed) =>
      new MutationObserver(() => button.parentElement.dataset.revision !== revision && changed()).observe(
        button.parentElement,
        { attributes: true },
      ),
    );
    await new Promise((answered) => setTimeout(answered, 100));
    button.click();
  });
  await phone.settle();
  assert.equal(game.saved().step, step + 1);
});

playing("a tap is done once, whether it or its answer is lost on the way", underWay, async (phone, game) => {
  const { step } = game.saved();
  await phone.page.route("**/api/tap", (route) => route.abort(), { times: 1 });
  await phone.tapBig();
  assert.equal(game.saved().step, step + 1);
  await phone.page.route(
    "**/api/tap",
    async (route) => {
      await game.ask("/api/tap", route.request().postDataJSON());
      await route.abort();
    },
    { times: 1 },
  );
  await phone.tapBig();
  assert.equal(game.saved().step, step + 2);
  assert.match(await phone.page.textContent("#message"), /The link dropped/);
});

playing("a page whose Wi-Fi has gone, or gone silent, says so and catches up", underWay, async (phone, game) => {
  await phone.context.setOffline(true);
  await linkIs(phone, "lost");
  await game.type("next");
  await phone.context.setOffline(false);
  await phone.settle();
  assert.equal(await phone.headline(), game.saved().prompt);
  game.server.kill("SIGSTOP");
  await linkIs(phone, "lost");
  game.server.kill("SIGCONT");
  await phone.settle();
});

playing(
  "two phones keep in step, and a finger that came down before the other's step does nothing",
  underWay,
  async (phone, game) => {
    const other = await Phone.open(game);
    const { step } = game.saved();
    const { x, y } = await phone.page.locator("#big button").boundingBox();
    await phone.page.mouse.move(x + 20, y + 20);
    await phone.page.mouse.down();
    await other.tapBig();
    await phone.settle();
    assert.equal(await phone.headline(), await other.headline());
    await phone.page.mouse.up();
    await phone.page.getByText("the game has moved on").waitFor();
    assert.equal(game.saved().step, step + 1);
    await other.close();
  },
);
