GRAMS_PER_CUP = {"flour": 120, "sugar": 200, "butter": 225}
