import { useEffect, useState, type ReactNode } from 'react';

/** The time since it appeared, as `1:05`. Give it a new `key` to start again. */
export function Timer(): ReactNode {
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    const start = Date.now();
    const interval = setInterval(() => setSeconds(Math.round((Date.now() - start) / 1000)), 1000);
    return () => clearInterval(interval);
  }, []);
  return (
    <span role="timer">
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
    </span>
  );
}
