import type { ComponentChildren, ComponentType } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useStayAwake } from "../../kit/browser/awake";
import { useKeyboardRoom } from "../../kit/browser/keyboard";
import { translator } from "../../kit/language";
import { useIsPlaying, useScene, useSitting } from "../../kit/sitting";
import { Books, BooksButton } from "../accounts/Books";
import { LastRound, Status } from "../board/Status";
import { useTypedLink } from "../invitation/address";
import { Share } from "../invitation/Share";
import { BigLobby } from "../lobby/BigLobby";
import { Menu } from "../menu/Menu";
import { Podium, Replay } from "../podium";
import { ReactButton, ReactionLane } from "../reactions";
import { LanguageSwitch, Logo, MuteSwitch } from "../site/PageLayout";

function Bar({ children }: { children?: ComponentChildren }) {
  const { table, screen, you } = useSitting();
  const address = useTypedLink("/join");
  return (
    <header class="bar">
      {children}
      <ReactionLane />
      {screen === "tv" && table.status !== "lobby" && (
        <p class="bar-code">
          <small>{address}</small>
          <b>{table.code}</b>
        </p>
      )}
      {screen === "tv" && !you.host && <ReactButton />}
      {useIsPlaying() ? <BooksButton /> : <LanguageSwitch />}
      <MuteSwitch />
      <Menu />
    </header>
  );
}

interface Props {
  /** What fills the screen while a game runs. */
  Board: ComponentType;
}

function Scene({ Board }: Props) {
  const { game, table, screen, isInLobby } = useSitting();
  const { view } = useScene();
  const [isReplaying, setReplaying] = useState(false);
  if (isReplaying) return <Replay onClose={() => setReplaying(false)} />;
  if (isInLobby || view.result) {
    const result = isInLobby ? undefined : view.result;
    return (
      <>
        <Bar>
          {!result && <Logo />}
          <span class="grow" />
          {!result && screen === "tv" && <Share />}
        </Bar>
        {result ? <Podium result={result} onReplay={() => setReplaying(true)} /> : <BigLobby />}
      </>
    );
  }
  return (
    <>
      <Bar>
        <h1>
          <small>{translator(table.game)("name")}</small>
          {game.progress(view)}
        </h1>
        <LastRound view={view} />
        <Status view={view} />
      </Bar>
      <Board />
    </>
  );
}

/** The TV, or the computer that everyone shares. */
export function BigScreen({ Board }: Props) {
  const { screen } = useSitting();
  useStayAwake();
  useKeyboardRoom();
  useLayoutEffect(() => {
    document.documentElement.dataset.screen = screen;
    return () => document.documentElement.removeAttribute("data-screen");
  }, [screen]);
  return (
    <div class={`big-screen ${useIsPlaying() ? "playing" : ""}`}>
      <Scene Board={Board} />
      <Books />
    </div>
  );
}
