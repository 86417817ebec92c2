import { noGuessDeal } from '../../../src-core/games/mines/dealer.ts';
import { serve } from '../../play/background.ts';

serve(noGuessDeal);
