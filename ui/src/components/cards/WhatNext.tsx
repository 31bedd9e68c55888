import { askWhatNext, sending, WHAT_NEXT } from "../../state/belief";
import { Icon } from "../common/Icon";

export const WhatNext = () => (
  <button
    type="button"
    class="button what-next"
    data-testid="what-next"
    disabled={sending.value}
    onClick={() => void askWhatNext()}
  >
    <Icon name="bulb" />
    {WHAT_NEXT}
  </button>
);
