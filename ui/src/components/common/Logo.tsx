export const Logo = () => (
  <svg class="logo" viewBox="16 16 480 480" aria-hidden="true">
    <rect x="16" y="16" width="480" height="480" rx="112" fill="#5b4bdb" />
    <path
      d="M188 108h136a88 88 0 0 1 88 88v84a88 88 0 0 1-88 88h-84l-70 54c-9 7-20 1-20-10v-53a88 88 0 0 1-50-79v-84a88 88 0 0 1 88-88z"
      fill="#fff"
    />
    <path
      d="M188 242l48 48 92-102"
      fill="none"
      stroke="#5b4bdb"
      stroke-width="40"
      stroke-linecap="round"
      stroke-linejoin="round"
    />
  </svg>
);
