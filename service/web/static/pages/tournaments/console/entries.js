// The ways into an event: the sign-up code, and the organizer's own entries, late ones too.
import { words } from "../../../lib/format.js";
import { html, useState } from "../../../lib/html.js";
import { Checkbox, Field, Form, Select } from "../../../ui/forms.js";
import { SharedLink } from "../../../ui/qr.js";
import { Loaded, Notice } from "../../../ui/states.js";
import { deckBody, DeckField } from "../shared/decks.js";
import { useCatalog, useEvent, useLive } from "../shared/live.js";
import { Action, Button, Confirm, LinkButton } from "../shared/parts.js";
import { hasStarted, MISSED, ordinal } from "../shared/words.js";
import { ImportSheet } from "./import.js";
import { keepLinks, SignInLink } from "./links.js";
import { useMemberField } from "./member-field.js";
import { saveUniqueName } from "./namesakes.js";

export function SignUpCode() {
  const { api, isOrganizer, open } = useEvent();
  const load = useLive("/join-code");
  const renew = () => api.post("/join-code");
  const askToRenew = () =>
    open(Confirm, {
      title: "Make a new code?",
      text: "The old code stops working, and so do posters that show it. Those who have signed up stay in.",
      submit: "Make a new code",
      onSubmit: renew,
    });
  const draw = ({ join_code: code, join_link: link }) =>
    code === null
      ? html`<p class="muted">Closed: players cannot sign themselves up.</p>
          ${isOrganizer && html`<${Action} run=${renew}>Open sign-up<//>`}`
      : html`<p class="join-code">${code}</p>
          <${SharedLink} link=${link} label="Sign-up link" />
          <div class="row">
            <${LinkButton} look="small" icon="print" href="${api.base}/print/sign-up">Poster<//>
            ${
              isOrganizer &&
              html`<${Button} look="small" onClick=${askToRenew}>New code<//>
                <${Action} look="small" run=${() => api.remove("/join-code")}>Close sign-up<//>`
            }
          </div>`;
  return html`<section class="panel stack" aria-label="Sign-up code">
    <h2>Sign-up code</h2>
    <${Loaded} load=${load}>${draw}<//>
  </section>`;
}

export function AddPlayer() {
  const { event, api, open } = useEvent();
  const { bots } = useCatalog(event);
  const [name, setName] = useState("");
  const [seed, setSeed] = useState("");
  const [deck, setDeck] = useState({});
  const [missed, setMissed] = useState("none");
  const [againstBye, setAgainstBye] = useState(false);
  const [added, setAdded] = useState(null);
  const membership = useMemberField(name, setName);
  const isLate = hasStarted(event);
  const round = event.round_list.at(-1);
  const mayMeetBye = round?.status === "published" && round.stage === "swiss";
  const add = ({ bot }) => saveUniqueName(open, name, (unique) => enter(unique, bot));
  async function enter(unique, bot) {
    const entered = await api.post("/players", {
      name: unique,
      unique_name: true,
      member: membership.member,
      seed: seed === "" ? null : Number(seed),
      bot: bot || null,
      missed,
      checked_in: true,
      against_bye: againstBye && mayMeetBye,
      ...deckBody(deck),
    });
    keepLinks(event, [entered]);
    const card = await membership.finish({ id: entered.id, name: unique });
    setAdded({ name: unique, link: card ?? entered.link, waiting: entered.waiting });
    // The next name may be half typed by now.
    setName((typed) => (typed === name ? "" : typed));
    setSeed("");
    setDeck({});
    setMissed("none");
    setAgainstBye(false);
  }
  const botOptions = [["", "A person"], ...bots.map((bot) => [bot, `Bot: ${words(bot)}`])];
  return html`<section class="panel stack add-player" aria-label="Add a player">
    <div class="row spread">
      <h2>${isLate ? "Late entry" : "Add a player"}</h2>
      <${Button} look="small" icon="upload" onClick=${() => open(ImportSheet)}>Import a sheet<//>
    </div>
    <${Form} submit="Add" onSubmit=${add}>
      ${membership.field}
      <${Field}
        label="Name"
        required
        maxlength="100"
        autocomplete="off"
        value=${name}
        onValue=${setName}
      />
      ${
        event.play === "online" &&
        html`<${Select} label="Played by" name="bot" options=${botOptions} />`
      }
      ${isLate && html`<${Select} label="Missed rounds count as" options=${MISSED} value=${missed} onValue=${setMissed} />`}
      ${
        mayMeetBye &&
        html`<${Checkbox}
          checked=${againstBye}
          onValue=${setAgainstBye}
          label="Seat them now, against this round's bye"
        />`
      }
      <details>
        <summary>Deck and seed</summary>
        <div class="stack">
          <${DeckField} value=${deck} onValue=${setDeck} />
          <${Field}
            label="Seed"
            type="number"
            min="0"
            hint="The lowest is the top seed. The rest are drawn by lot."
            value=${seed}
            onValue=${setSeed}
          />
        </div>
      </details>
    <//>
    ${
      added &&
      html`<${Notice}
        tone=${added.waiting ? "warn" : "good"}
        icon=${added.waiting ? "clock" : "check"}
      >
        ${added.name} is ${added.waiting ? `${ordinal(added.waiting)} on the waiting list` : "in"}.
        ${
          added.link &&
          html`<${Button} look="small" onClick=${() => open(SignInLink, added)}
            >Show their sign-in code<//
          >`
        }
      <//>`
    }
  </section>`;
}
