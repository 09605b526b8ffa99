import { type DependencyList, useEffect, useState } from 'react';
import type { Failure } from '../../sidecar/review/api';
import { failureOf } from '../host';

/** The latest answer. The one before stays until the next has come. */
export function useFetched<T>(fetch: () => Promise<T>, dependencies: DependencyList): { value?: T; failure?: Failure } {
  const [state, setState] = useState<{ value?: T; failure?: Failure }>({});
  useEffect(() => {
    let isCurrent = true;
    fetch().then(
      (value) => isCurrent && setState({ value }),
      (error: unknown) => isCurrent && setState((last) => ({ ...last, failure: failureOf(error) })),
    );
    return () => {
      isCurrent = false;
    };
  }, dependencies);
  return state;
}
