import { bestSlide } from '../../../src-core/games/2048/search.ts';
import { serve } from '../../play/background.ts';

serve(bestSlide);
