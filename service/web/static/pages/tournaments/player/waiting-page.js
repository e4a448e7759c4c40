// A phone's page while its player waits for a place.
import { html, useLayoutEffect } from "../../../lib/html.js";
import { Shell } from "../../../ui/shell.js";
import { Connection, Empty, Loaded } from "../../../ui/states.js";
import { About } from "../shared/about.js";
import { Announcements } from "../shared/announcements.js";
import { useEvent, useLive } from "../shared/live.js";
import { Button, Confirm, Name } from "../shared/parts.js";
import { ordinal } from "../shared/words.js";
import { AlertSwitch, useAlerts } from "./alerts.js";
import { OwnDeck } from "./own-deck.js";
import { OthersHere } from "./signed-up.js";

export function WaitingPage({ playerId, onAdmitted }) {
  const { event, api, connection, open } = useEvent();
  const load = useLive(`/players/${playerId}`);
  const alerts = useAlerts();
  const isAdmitted = load.data !== undefined && !load.data.waiting;
  useLayoutEffect(() => {
    if (!isAdmitted) return;
    alerts.ring();
    onAdmitted();
  }, [isAdmitted]);
  const leave = () =>
    open(Confirm, {
      title: "Leave the waiting list?",
      text: "You lose your place in line.",
      submit: "Leave",
      onSubmit: () =>
        api.remove(`/waiting/${playerId}`).then(() => location.assign(`${api.base}/join`)),
    });
  const draw = (player) =>
    player.waiting &&
    html`<header class="row spread">
        <div class="grow">
          <a href=${api.base}>${event.name}</a>
          <h1><${Name}>${player.name}<//></h1>
        </div>
        <${Connection} connection=${connection} />
      </header>
      <${Announcements} />
      <div class="panel" aria-live="polite">
        <${Empty} icon="clock" title="You are ${ordinal(player.waiting)} on the waiting list">
          ${
            event.round_list.length === 0
              ? "The event is full. This page changes as soon as you have a place."
              : "Round 1 is paired. Ask staff whether there is a place for you."
          }
        <//>
      </div>
      <${About} /><${OwnDeck} player=${player} /><${AlertSwitch} alerts=${alerts} />
      <${Button} look="quiet" onClick=${leave}>Leave the waiting list<//>
      <${OthersHere} id=${event.id} butId=${playerId} />`;
  return html`<${Shell} title="Waiting for ${event.name}">
    <div class="stack phone-page"><${Loaded} load=${load}>${draw}<//></div>
  <//>`;
}
