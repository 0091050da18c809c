// Takes the place of controls/buttons.tsx. In a report they would have nothing to do.
import '../../controls/buttons.css';

const Nothing = (): null => null;

export {
  Nothing as Button,
  Nothing as ChoiceButton,
  Nothing as IconButton,
  Nothing as KeyButton,
  Nothing as LinkButton,
};
