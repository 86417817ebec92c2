import { solve } from '../../../src-core/games/link/solver/solve.ts';
import { serve } from '../../play/background.ts';

serve(solve);
