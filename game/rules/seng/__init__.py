"""SENG, the rule system of the campaign: D100 checks, three classes and twenty levels."""
