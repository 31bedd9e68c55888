export const SheetQuote = ({ text }: { text: string }) => (
  <p class="sheet-quote">
    The sheet says <q data-testid="quote">{text}</q>
  </p>
);
