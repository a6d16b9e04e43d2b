import type { ToolUIPart, UIMessage } from 'ai';
import { Wrench } from 'lucide-react';
import { useEffect, useState } from 'react';

/** A call of any tool but TodoWrite. */
export const isWork = (part: UIMessage['parts'][number]): part is ToolUIPart =>
  part.type.startsWith('tool-') && part.type !== 'tool-TodoWrite';

export function describe({ type, input }: ToolUIPart): string {
  const { target = '' } = (input ?? {}) as { target?: string };
  return `${type.slice('tool-'.length)} ${target}`;
}

/** When each call was first seen running, so that its timer goes on after a visit to the other chat. */
const starts = new Map<string, number>();

function secondsOf(callId: string): number {
  const start = starts.get(callId) ?? Date.now();
  starts.set(callId, start);
  return Math.round((Date.now() - start) / 1000);
}

function Timer({ callId }: { callId: string }) {
  const [seconds, setSeconds] = useState(() => secondsOf(callId));
  useEffect(() => {
    const timer = setInterval(() => setSeconds(secondsOf(callId)), 1000);
    return () => clearInterval(timer);
  }, [callId]);
  return (
    <span role="timer" className="tabular-nums">
      {seconds} s
    </span>
  );
}

export function RunningTool({ messages }: { messages: UIMessage[] }) {
  const calls = messages.at(-1)?.parts.filter(isWork);
  const running = calls?.findLast(({ state }) => state === 'input-available');
  if (!running) return null;
  return (
    <p className="flex items-center gap-1.5">
      <Wrench className="size-3" />
      <span className="flex-1 truncate">{describe(running)}</span>
      <Timer key={running.toolCallId} callId={running.toolCallId} />
    </p>
  );
}
