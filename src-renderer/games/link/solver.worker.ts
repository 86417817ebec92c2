import { expose } from 'comlink';
import { solve } from '../../../src-core/games/link/solver/solve.ts';

expose(solve);
