"""The kind `trading`: two players swap resources to reach their goals."""
