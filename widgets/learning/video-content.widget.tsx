import { videoContentWidget } from '#shared/learning/widgets.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { VideoPlayer } from './video/player.tsx';

export const widget = defineWidget(videoContentWidget, VideoPlayer);
