import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { gamesApi } from '#shared/games/api.ts';
import { gameUrl } from '#shared/games/urls.ts';
import { gamePinWidget } from '#shared/games/widgets.ts';
import { defineWidget } from '../runtime/define-widget.tsx';
import { useForm } from '../runtime/use-form.ts';
import { Button } from '../ui/button.tsx';
import { TextField } from '../ui/field.tsx';
import { Form } from '../ui/form.tsx';

export const widget = defineWidget(gamePinWidget, GamePin);

function GamePin({ pin = '' }: { pin?: string }): ReactNode {
  const form = useForm(gamesApi.findByPin, { pin }, { onSuccess: (game) => location.replace(gameUrl(game)) });
  const sendScanned = useEffectEvent(() => pin && form.submit());
  useEffect(() => void sendScanned(), []);
  return (
    <Form state={form} className="card">
      <TextField
        label="Game PIN"
        inputMode="numeric"
        autoComplete="off"
        maxLength={9}
        {...form.field('pin')}
      />
      <Button type="submit" isBusy={form.isSending}>
        Join
      </Button>
    </Form>
  );
}
