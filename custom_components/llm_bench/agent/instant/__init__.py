"""Acting without a model, when every word is accounted for and has one meaning."""
