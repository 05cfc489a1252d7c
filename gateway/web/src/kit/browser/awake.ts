/** Keeps the screen from going dark, and a phone from locking, while nobody touches it. */
import { useEffect } from "preact/hooks";

const FRAME_MS = 2000;

interface Hold {
  /** Does no harm if the screen is already held. */
  renew(): void;
  release(): void;
}

function holdByLock(): Hold {
  let lock: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);
  // A low battery may refuse it.
  const request = () => navigator.wakeLock.request("screen").catch(() => undefined);
  return {
    renew() {
      lock = lock.then((held) => (held && !held.released ? held : request()));
    },
    release: () => void lock.then((held) => held?.release()),
  };
}

/**
 * Plain HTTP has no wake lock. But browsers stay awake for a video call, so this plays a live
 * stream of one dot. WebKit wants a sound track in it, which may be empty and muted.
 */
function holdByVideo(): Hold {
  const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  const paint = () => canvas.getContext("2d")?.fillRect(0, 0, 2, 2);
  paint();
  const silence = new AudioContext();
  const streams = [canvas.captureStream(), silence.createMediaStreamDestination().stream];
  const tracks = streams.flatMap((stream) => stream.getTracks());
  const video = Object.assign(document.createElement("video"), {
    className: "keep-awake",
    muted: true,
    playsInline: true,
  });
  video.setAttribute("aria-hidden", "true");
  document.body.append(video);
  const start = () => {
    // Always a new stream: WebKit does not hold the screen again for one that has been paused.
    video.srcObject = new MediaStream(tracks);
    // A phone that saves power refuses until it is tapped.
    video.play().catch(() => {});
    paint();
  };
  // In WebKit on Linux, about one stream in three never gets to its first frame.
  const isStuck = () => !video.paused && video.readyState === video.HAVE_NOTHING;
  const painter = setInterval(() => (isStuck() ? start() : paint()), FRAME_MS);
  return {
    renew() {
      if (video.paused) start();
    },
    release() {
      clearInterval(painter);
      video.pause();
      video.srcObject = null;
      video.remove();
      void silence.close();
    },
  };
}

/** A TV's browser may have neither way, and the game must show all the same. */
function holdScreen(): Hold | undefined {
  if (navigator.wakeLock) return holdByLock();
  const canStream = "captureStream" in HTMLCanvasElement.prototype && "AudioContext" in window;
  return canStream ? holdByVideo() : undefined;
}

export function useStayAwake(isWanted = true): void {
  useEffect(() => {
    const hold = isWanted && holdScreen();
    if (!hold) return;
    // Either hold lapses whenever the page is hidden.
    const renew = () => document.hidden || hold.renew();
    const occasions = ["visibilitychange", "click", "keydown"];
    renew();
    for (const occasion of occasions) document.addEventListener(occasion, renew);
    return () => {
      for (const occasion of occasions) document.removeEventListener(occasion, renew);
      hold.release();
    };
  }, [isWanted]);
}
