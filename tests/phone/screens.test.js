// Every screen, at every size. The screenshots are left in build/phone-screenshots/ to be looked at.
import { playing } from "./table.js";

function screens(name, lines, visit) {
  playing(name, lines, (phone, game) =>
    visit(phone, (wanted) => game.playUntil(wanted).then(() => phone.settle()), game),
  );
}

const offers = (choice) => (view) => view.choices.some((label) => label.startsWith(choice));

screens("the articles' battle", ["new battle"], async (phone, playUntil, game) => {
  await phone.inspect("muster");
  await playUntil((view) => offers("Fire")(view) && offers("Charge")(view));
  await phone.inspect("activation");
  await game.type("dice mine");
  await game.type("cards mine");
  await phone.settle();
  await phone.tap("Fire");
  await phone.inspect("targets");
  await phone.tap(/men/, "#form");
  await phone.inspect("range");
  await phone.tapBig();
  for (const face of ["5", "3", "6"]) await phone.tap(face, "#form");
  await phone.inspect("dice");
  await playUntil((view) => view.form.sections.some(({ arrangement }) => arrangement === "cards"));
  await phone.inspect("cards");
  await game.type("next");
  await phone.settle();
  await phone.inspect("result");
  for (const tab of ["Roster", "Log", "Photo", "More"]) {
    await phone.tap(tab, "nav");
    await phone.inspect(tab.toLowerCase());
  }
  await phone.tap("Calculator");
  await phone.inspect("calculator");
  await phone.tap("Log", "nav");
  await phone.tap("Why?", "#sheet");
  await phone.inspect("why");
  await phone.tap("Roster", "nav");
  await phone.tap(/^Correct/);
  await phone.inspect("corrections");
  await phone.tap(/^Men: \d/);
  await phone.inspect("number");
});

screens("the full game on the table", ["new battle table"], async (phone, playUntil, game) => {
  await playUntil((view) => view.banner.items.length > 0);
  await phone.inspect("laying out");
  await playUntil(offers("Fire ≤"));
  await phone.inspect("order");
  await game.type("dice mine");
  await playUntil(offers("Faces"));
  await phone.inspect("totals");
});

screens("the field", ["new battle field ridge", "next"], async (phone, playUntil) => {
  await playUntil(offers("Deployed"));
  await phone.inspect("deploying");
  await playUntil((view) => view.step > 60 && /^B.* fires/.test(view.prompt));
  await phone.inspect("field order");
  await playUntil(offers("Move"));
  await phone.inspect("field move");
  await phone.tap("Now", "nav");
  await phone.tap(/^Move/);
  await phone.tap("Other choices");
  await phone.inspect("draft");
});

screens("a mission", ["new mission wagons"], async (phone, playUntil) => {
  await playUntil(offers("Detach"));
  await phone.inspect("mission map");
  await phone.tapMap([20, 55]);
  await phone.inspect("ride");
  await phone.tap("Cancel");
  await phone.tap("Other choices");
  await phone.inspect("mission choices");
  await phone.tap("Detach");
  await phone.inspect("detach");
  await phone.tap("Cancel");
  await phone.tap("Raid", "nav");
  await phone.inspect("raid");
  await phone.tap("Now", "nav");
  await playUntil(offers("Another raid"));
  await phone.inspect("the end");
});
