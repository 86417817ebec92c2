import { expose } from 'comlink';
import { noGuessDeal } from '../../../src-core/games/mines/dealer.ts';

expose(noGuessDeal);
